import { componentStyle, part } from '../tokens/layered.ts';
import { typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const failure = part('load-failure', {
  ...typeScale.compact,
  display: 'grid',
  justifyItems: 'center',
  gap: vars.space[4],
  padding: vars.space[16],
  color: vars.color.muted,
  textAlign: 'center',
  overflowWrap: 'anywhere',
});

export const title = componentStyle({ color: vars.color.heading, fontWeight: 600 });

export const retry = componentStyle({ marginBlock: vars.space[8] });
