import { keyframes } from '@vanilla-extract/css';
import Maximize from 'lucide-react/icons/maximize-2';
import X from 'lucide-react/icons/x';
import { iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius, size, motion } = vars;

export const zoom = part('zoom', { position: 'relative', width: 'fit-content', maxWidth: '100%' });

export const picture = part('zoom-picture');
partStyle(`.${picture} :is(img, svg):not(a *)`, {
  '@media': { '(scripting: enabled)': { cursor: 'zoom-in' } },
});
partStyle(`.${zoom} :is(p, figure)`, { maxWidth: 'none', margin: 0 });

const cornerButton = {
  display: 'grid',
  placeItems: 'center',
  padding: 0,
  border: hairline,
  borderRadius: radius.control,
  background: color.raised,
  color: color.muted,
  cursor: 'pointer',
  ...colorTransition,
};

export const open = part('zoom-open', {
  ...cornerButton,
  position: 'absolute',
  top: space[8],
  insetInlineEnd: space[8],
  width: size.control,
  height: size.control,
  opacity: 0,
  // Out of the way until it is wanted. On a touch screen, a tap on the picture does the same.
  '@media': { [`${media.noScript}, print`]: { display: 'none' } },
});
partStyle(`.${open}::before`, iconMask(Maximize));
partStyle(`.${zoom}:hover > .${open}, .${open}:focus-visible`, { opacity: 1 });
partStyle(`.${picture}:not(:has(img, svg)) + .${open}`, { display: 'none' });

export const dialog = part('zoom-dialog', {
  width: '100%',
  maxWidth: 'none',
  height: '100%',
  maxHeight: 'none',
  padding: 0,
  overscrollBehavior: 'contain',
  border: 0,
  background: color.canvas,
  color: color.text,
  cursor: 'zoom-out',
  animation: `${keyframes({ from: { opacity: 0 } })} ${motion.popup} ${motion.easing}`,
});

// Wider than a phone, where the reader moves it about. Otherwise it would be no larger than on the page.
export const enlarged = part('zoom-enlarged', {
  display: 'grid',
  alignContent: 'center',
  gridTemplateColumns: 'minmax(0, 1fr)',
  width: `clamp(${rem(896)}, 100%, ${rem(1600)})`,
  minHeight: '100%',
  marginInline: 'auto',
  padding: `${space[64]} ${space[24]}`,
  textAlign: 'center',
});
// Mermaid limits a diagram's width with an inline style.
partStyle(`.${enlarged} :is(img, svg)`, {
  width: '100%',
  maxWidth: '100% !important',
  height: 'auto',
  maxHeight: `max(100dvh - ${rem(128)}, ${rem(640)})`,
  objectFit: 'contain',
});

export const close = part('zoom-close', {
  ...cornerButton,
  position: 'fixed',
  top: space[12],
  insetInlineEnd: space[16],
  width: size.touch,
  height: size.touch,
});
partStyle(`.${close}::before`, iconMask(X));
partStyle(`:is(.${open}, .${close}):hover`, { color: color.heading });
