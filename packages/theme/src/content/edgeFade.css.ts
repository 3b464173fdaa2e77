import { createVar, fallbackVar, keyframes } from '@vanilla-extract/css';
import { part, partStyle } from '../tokens/layered.ts';
import { rtl } from '../tokens/mixins.ts';
import { rem } from '../tokens/scales.ts';

const start = createVar();
const end = createVar();
const towards = createVar();
const FADE = rem(40);

const follow = keyframes({
  '0%': { vars: { [start]: '0px', [end]: FADE } },
  '2%, 98%': { vars: { [start]: FADE, [end]: FADE } },
  '100%': { vars: { [start]: FADE, [end]: '0px' } },
});

/** Scrolls sideways, fading the edges that hide something. With nothing to scroll, there is no mask. */
export const edgeFade = part('edge-fade', {
  overflowX: 'auto',
  scrollbarWidth: 'thin',
  '@supports': {
    '(animation-timeline: scroll())': {
      maskImage: `linear-gradient(to ${fallbackVar(towards, 'right')}, transparent, #000 ${start}, #000 calc(100% - ${end}), transparent)`,
      animationName: follow,
      animationTimingFunction: 'linear',
      animationFillMode: 'both',
      animationTimeline: 'scroll(self inline)',
    },
  },
});

// Code runs from left to right on any page.
partStyle(`${rtl} .${edgeFade}:not(pre)`, { vars: { [towards]: 'left' } });
// A mask would cut off the focus ring.
partStyle(`.${edgeFade}:focus-visible`, { maskImage: 'none' });
