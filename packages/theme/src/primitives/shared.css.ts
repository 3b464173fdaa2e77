import { componentStyle } from '../tokens/layered.ts';
import { colorTransition, visuallyHidden } from '../tokens/mixins.ts';
import { media } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';
import { bareButton } from './mixins.ts';

export const offScreen = componentStyle(visuallyHidden);

export const iconButton = componentStyle({
  ...bareButton,
  ...colorTransition,
  display: 'inline-grid',
  placeItems: 'center',
  flex: 'none',
  inlineSize: vars.size.control,
  blockSize: vars.size.control,
  borderRadius: vars.radius.control,
  color: vars.color.muted,
  ':hover': { color: vars.color.heading, backgroundColor: vars.color.fill },
  '@media': {
    [media.mobile]: { inlineSize: vars.size.touch, blockSize: vars.size.touch, outlineOffset: -4 },
  },
});

/** An icon that points along the line of text. */
export const directional = componentStyle({ selectors: { '[dir="rtl"] &': { scale: '-1 1' } } });
