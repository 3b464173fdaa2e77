import Link from 'lucide-react/icons/link';
import { iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition } from '../../tokens/mixins.ts';
import { rem } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const heading = part('heading', { position: 'relative', paddingInlineEnd: rem(28) });

// Out of the flow but left where it falls, so that it follows the last word and never wraps alone.
export const anchor = part('heading-anchor', {
  position: 'absolute',
  display: 'inline-grid',
  placeItems: 'center',
  width: rem(24),
  height: '1lh',
  marginInlineStart: rem(4),
  borderRadius: vars.radius.chip,
  outlineOffset: -2,
  color: vars.color.muted,
  opacity: 0,
  ...colorTransition,
  '@media': { '(hover: none)': { opacity: 0.6 }, print: { display: 'none' } },
});

partStyle(`.${anchor}::before`, iconMask(Link));
partStyle(`.${heading}:hover > .${anchor}, .${anchor}:focus-visible`, { opacity: 1 });
partStyle(`.${anchor}:hover`, { color: vars.color.accent });
