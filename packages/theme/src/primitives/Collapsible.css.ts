import { keyframes } from '@vanilla-extract/css';
import { componentStyle, partStyle } from '../tokens/layered.ts';
import { media, typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';
import { bareButton, chevron } from './mixins.ts';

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

export const trigger = componentStyle({
  ...bareButton,
  ...typeScale.navigation,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space[8],
  inlineSize: '100%',
  minBlockSize: vars.size.control,
  borderRadius: vars.radius.control,
  color: vars.color.heading,
  fontWeight: 500,
  '@media': { [media.mobile]: { minBlockSize: vars.size.touch } },
});
partStyle(`.${trigger}::after`, chevron);
partStyle(`.${trigger}[aria-expanded="true"]::after`, { rotate: '180deg' });
