// For the `.css.ts` files of packages that extend the theme. These run when such a package is built, not in the browser.
export { iconImage, iconMask } from './iconMask.ts';
export { componentStyle, layerStyle, part, partStyle } from './layered.ts';
export { layers } from './layers.css.ts';
export { colorTransition, focusRing, hairline, tones, visuallyHidden } from './mixins.ts';
export { media, rem, typeScale } from './scales.ts';
export { vars } from './vars.css.ts';
