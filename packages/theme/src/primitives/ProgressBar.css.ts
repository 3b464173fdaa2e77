import { keyframes } from '@vanilla-extract/css';
import { part } from '../tokens/layered.ts';
import { media } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

// Fast at first, then ever slower: how much is left is not known.
const creep = keyframes({ from: { inlineSize: '8%' } });

export const bar = part('progress-bar', {
  position: 'fixed',
  insetBlockStart: 0,
  insetInlineStart: 0,
  zIndex: 60,
  inlineSize: '92%',
  blockSize: 2,
  backgroundColor: vars.color.accent,
  pointerEvents: 'none',
  animation: `${creep} 12s cubic-bezier(0.1, 0.8, 0.1, 1)`,
  '@media': { [media.forcedColors]: { backgroundColor: 'Highlight' } },
});
