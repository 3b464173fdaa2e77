import { SCROLL_OFFSET } from '../model/metrics.ts';
import { layerStyle } from './layered.ts';
import { focusRing } from './mixins.ts';
import { media, rem, typeScale } from './scales.ts';
import { vars } from './vars.css.ts';

layerStyle('base', '*, ::before, ::after', {
  boxSizing: 'border-box',
  '@media': {
    // Not zero, so that code which waits for the end of an animation still gets its event.
    [media.reducedMotion]: {
      animationDuration: '1ms !important',
      animationIterationCount: '1 !important',
      transitionDuration: '1ms !important',
    },
  },
});

layerStyle('base', 'html', {
  // In rem, as the navbar is, so that anchors clear it at any text size.
  scrollPaddingTop: rem(SCROLL_OFFSET),
  scrollbarGutter: 'stable',
  WebkitTextSizeAdjust: '100%',
  textSizeAdjust: '100%',
});

layerStyle('base', 'body', {
  margin: 0,
  background: vars.color.canvas,
  color: vars.color.text,
  fontFamily: vars.font.sans,
  ...typeScale.body,
  WebkitFontSmoothing: 'antialiased',
  MozOsxFontSmoothing: 'grayscale',
});

// A dialog makes up for the scrollbar that it removes, but the gutter has kept that room already.
layerStyle('base', 'body[data-scroll-locked]', { marginRight: '0 !important' });

layerStyle('base', 'button, input, select, textarea', { font: 'inherit' });
layerStyle('base', 'code, kbd, pre, samp', { fontFamily: vars.font.mono, fontVariantLigatures: 'none' });
layerStyle('base', 'a', { color: vars.color.accent });
layerStyle('base', '::selection', {
  background: `color-mix(in srgb, ${vars.color.accent} 24%, transparent)`,
});
layerStyle('base', ':focus-visible', focusRing);
