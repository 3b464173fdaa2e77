import { keyframes } from '@vanilla-extract/css';
import { componentStyle } from '../tokens/layered.ts';

const closed = { height: 0, overflow: 'hidden' };
const open = { height: 'var(--radix-collapsible-content-height)', overflow: 'hidden' };

export const region = componentStyle({ selectors: { '&:not([hidden])': { display: 'flow-root' } } });

export const animated = componentStyle({
  animationDuration: 'var(--lectern-collapse-duration, 200ms)',
  animationTimingFunction: 'ease-in-out',
  selectors: {
    '&[data-state="open"]': { animationName: keyframes({ from: closed, to: open }) },
    '&[data-state="closed"]': { animationName: keyframes({ from: open, to: closed }) },
  },
});
