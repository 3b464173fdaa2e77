import { globalLayer } from '@vanilla-extract/css';

// All of the theme's CSS is layered, so that any rule of a site's own wins without a specificity contest.
/** @internal */
export const layers = {
  tokens: globalLayer('lectern.tokens'),
  base: globalLayer('lectern.base'),
  prose: globalLayer('lectern.prose'),
  components: globalLayer('lectern.components'),
};
