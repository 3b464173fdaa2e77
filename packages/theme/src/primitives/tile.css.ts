import { part } from '../tokens/layered.ts';
import { rem } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

/** A tinted square behind an icon. */
export const tile = part('tile', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: rem(36),
  height: rem(36),
  borderRadius: `calc(${vars.radius.block} * 0.8)`,
  background: vars.color.accentSoft,
  color: vars.color.accent,
});
