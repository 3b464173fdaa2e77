import { componentStyle, part } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';

const { color, space } = vars;

export const empty = part('blog-empty', {
  display: 'grid',
  justifyItems: 'center',
  padding: `${space[64]} ${space[24]}`,
  borderRadius: vars.radius.block,
  background: color.surface,
  textAlign: 'center',
});

export const tile = componentStyle({
  display: 'grid',
  placeItems: 'center',
  inlineSize: rem(44),
  blockSize: rem(44),
  border: hairline,
  borderRadius: vars.radius.block,
  background: color.canvas,
  color: color.muted,
});

export const title = componentStyle({
  ...typeScale.h4,
  marginBlock: `${space[16]} ${space[4]}`,
  color: color.heading,
  fontWeight: 600,
});

export const text = componentStyle({ ...typeScale.compact, margin: 0, color: color.muted });
