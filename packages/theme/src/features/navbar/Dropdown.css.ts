import { keyframes } from '@vanilla-extract/css';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const anchor = componentStyle({ position: 'absolute', inset: 0, pointerEvents: 'none' });

export const menu = componentStyle({
  ...typeScale.navigation,
  zIndex: 30,
  minInlineSize: rem(192),
  maxInlineSize: rem(320),
  maxBlockSize: 'var(--radix-dropdown-menu-content-available-height, 80vh)',
  overflowY: 'auto',
  padding: vars.space[4],
  border: hairline,
  borderRadius: vars.radius.block,
  backgroundColor: vars.color.raised,
  boxShadow: vars.shadow.floating,
  whiteSpace: 'normal',
  outline: 'none',
  animation: `${keyframes({ from: { opacity: 0, translate: '0 -4px' } })} ${vars.motion.popup} ${vars.motion.easing}`,
});

/** The menu for readers without JavaScript, which opens on hover and focus. */
export const plainMenu = componentStyle({
  position: 'absolute',
  insetBlockStart: '100%',
  insetInlineStart: 0,
  selectors: { ':not(:hover, :focus-within) > noscript > &': { display: 'none' } },
  '@media': { [media.mobile]: { insetInline: vars.space[16], maxInlineSize: 'none' } },
});

export const failure = componentStyle({
  position: 'fixed',
  insetBlockStart: vars.size.navbar,
  inlineSize: rem(280),
});

export const group = componentStyle({
  selectors: {
    '&:not(:first-child)': {
      marginBlockStart: vars.space[4],
      paddingBlockStart: vars.space[4],
      borderBlockStart: hairline,
    },
    '&:not(:last-child, :has(+ [role="group"]))': {
      marginBlockEnd: vars.space[4],
      paddingBlockEnd: vars.space[4],
      borderBlockEnd: hairline,
    },
  },
});

export const note = componentStyle({
  ...typeScale.caption,
  display: 'flex',
  alignItems: 'center',
  paddingBlock: vars.space[4],
  paddingInline: vars.space[8],
  color: vars.color.muted,
});
partStyle(`.${note} > hr`, { flex: 1, marginBlock: 0, border: 0, borderBlockStart: hairline });

export const row = componentStyle({
  ...colorTransition,
  display: 'flex',
  alignItems: 'center',
  minBlockSize: vars.size.control,
  paddingBlock: rem(6),
  paddingInline: vars.space[8],
  borderRadius: vars.radius.control,
  color: vars.color.text,
  textDecoration: 'none',
  outlineOffset: -2,
  selectors: {
    '&:hover, &[data-highlighted]': { color: vars.color.heading, backgroundColor: vars.color.fill },
    '&:hover': { outline: 'none' },
    '&[aria-current]': { color: vars.color.accent, backgroundColor: vars.color.accentSoft },
  },
  '@media': { [media.mobile]: { minBlockSize: vars.size.touch } },
});
