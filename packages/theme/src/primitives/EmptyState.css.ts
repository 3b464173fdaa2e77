import { part } from '../tokens/layered.ts';
import { typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

const { color, space } = vars;

export const empty = part('empty', {
  display: 'grid',
  justifyItems: 'center',
  padding: `${space[64]} ${space[24]}`,
  border: `1px dashed ${color.border}`,
  borderRadius: vars.radius.block,
  background: color.surface,
  textAlign: 'center',
});

export const title = part('empty-title', {
  ...typeScale.h4,
  marginBlock: `${space[16]} ${space[4]}`,
  color: color.heading,
  fontWeight: 600,
});

export const text = part('empty-text', { ...typeScale.compact, margin: 0, color: color.muted });
