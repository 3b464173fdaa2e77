import { keyframes } from '@vanilla-extract/css';
import { bareButton } from '../../primitives/mixins.ts';
import { componentStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const opener = componentStyle({
  flex: 'none',
  minInlineSize: vars.space[12],
  display: 'flex',
  '@media': { [media.desktop]: { display: 'none' } },
});

export const needsScript = componentStyle({
  '@media': { [media.noScript]: { selectors: { '&&': { display: 'none' } } } },
});

const enterAndLeave = (away: Record<string, string | number>) => ({
  animationDuration: vars.motion.drawer,
  animationTimingFunction: vars.motion.easing,
  selectors: {
    '&[data-state="open"]': { animationName: keyframes({ from: away }) },
    '&[data-state="closed"]': { animationName: keyframes({ to: away }) },
  },
});

export const overlay = componentStyle({
  position: 'fixed',
  inset: 0,
  zIndex: 40,
  backgroundColor: '#0e101580',
  ...enterAndLeave({ opacity: 0 }),
});

const slide = enterAndLeave({ translate: 'var(--away) 0' });

export const drawer = componentStyle({
  position: 'fixed',
  insetBlock: 0,
  insetInlineStart: 0,
  zIndex: 40,
  display: 'flex',
  flexDirection: 'column',
  inlineSize: `min(${rem(360)}, 100vw - ${vars.space[32]})`,
  borderInlineEnd: hairline,
  backgroundColor: vars.color.canvas,
  boxShadow: vars.shadow.floating,
  outline: 'none',
  vars: { '--away': '-100%' },
  ...slide,
  selectors: { ...slide.selectors, '[dir="rtl"] &': { vars: { '--away': '100%' } } },
});

export const header = componentStyle({
  display: 'flex',
  alignItems: 'center',
  flex: 'none',
  blockSize: vars.size.navbar,
  paddingInline: `${rem(20)} ${vars.space[4]}`,
  borderBlockEnd: hairline,
});

export const switcher = componentStyle({
  ...bareButton,
  ...colorTransition,
  ...typeScale.navigation,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  flex: 'none',
  minBlockSize: vars.space[48],
  paddingInline: `${rem(20)} ${rem(22)}`,
  borderBlockEnd: hairline,
  backgroundColor: vars.color.surface,
  color: vars.color.heading,
  fontWeight: 500,
  outlineOffset: -2,
  ':hover': { backgroundColor: vars.color.fill },
});

export const panel = componentStyle({
  flex: 1,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  padding: vars.space[8],
});

export const primary = componentStyle({ selectors: { '&&': { color: vars.color.text, fontWeight: 500 } } });

export const action = componentStyle({ display: 'grid', padding: vars.space[12] });

export const markup = componentStyle({ padding: vars.space[12] });
