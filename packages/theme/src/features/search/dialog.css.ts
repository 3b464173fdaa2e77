import { keyframes } from '@vanilla-extract/css';
import LoaderCircle from 'lucide-react/icons/loader-circle';
import Search from 'lucide-react/icons/search';
import SearchX from 'lucide-react/icons/search-x';
import WifiOff from 'lucide-react/icons/wifi-off';
import X from 'lucide-react/icons/x';
import { iconButton } from '../../primitives/shared.css.ts';
import { spin } from '../../primitives/Spinner.css.ts';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { keyCap } from './keyCap.ts';

const { color, space, motion } = vars;

/** Where the dialog fills the screen. */
export const FULL_SCREEN = '(width < 768px), (height < 480px)';

const scrim = { backgroundColor: '#0e101580' };

export const overlay = componentStyle({ ...scrim, position: 'fixed', inset: 0, zIndex: 50 });

export const dialog = part('search-dialog', {
  position: 'fixed',
  inset: '12vh 0 auto',
  zIndex: 50,
  display: 'flex',
  flexDirection: 'column',
  inlineSize: rem(640),
  maxInlineSize: '100%',
  maxBlockSize: `min(${rem(640)}, 80vh)`,
  margin: '0 auto',
  padding: 0,
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.dialog,
  backgroundColor: color.raised,
  boxShadow: vars.shadow.floating,
  color: color.text,
  ...typeScale.compact,
  whiteSpace: 'normal',
  outline: 'none',
  animation: `${keyframes({ from: { opacity: 0, translate: '0 -4px' } })} ${motion.popup} ${motion.easing}`,
  '@media': {
    [FULL_SCREEN]: {
      inset: 0,
      inlineSize: '100%',
      blockSize: '100dvh',
      maxBlockSize: 'none',
      border: 0,
      borderRadius: 0,
    },
  },
});
partStyle(`.${dialog}::backdrop`, scrim);
// It replaces `PendingDialog`, which has already played the opening animation.
partStyle(`.${dialog}[data-entered]`, { animation: 'none' });

const PANEL_WIDTH = `clamp(${rem(380)}, 28vw, ${rem(480)})`;
const whenWide = (rule: Parameters<typeof partStyle>[1]) => ({
  '@media': { [`screen and ${media.wide}`]: rule },
});

// Ask AI, as a panel beside the page.
partStyle(
  `.${dialog}[data-beside]`,
  whenWide({
    inset: 0,
    // Over the navbar, and under a modal.
    zIndex: 30,
    inlineSize: PANEL_WIDTH,
    blockSize: 'auto',
    maxBlockSize: 'none',
    marginInline: 'auto 0',
    borderWidth: 0,
    borderInlineStart: hairline,
    borderRadius: 0,
    backgroundColor: color.canvas,
    boxShadow: 'none',
  }),
);
partStyle(`.${dialog}[data-beside]::backdrop`, whenWide({ background: 'none' }));
partStyle(`.${dialog}[data-beside]`, { '@media': { print: { display: 'none' } } });
partStyle('[data-side-panel] .lectern-layout', whenWide({ paddingInlineEnd: PANEL_WIDTH }));

/** Holds a provider's own modal. */
export const hosted = componentStyle({ position: 'fixed', inset: 0, zIndex: 50, outline: 'none' });

export const header = part('search-header', {
  display: 'flex',
  alignItems: 'center',
  flex: 'none',
  gap: space[8],
  blockSize: vars.size.navbar,
  paddingInline: `${rem(20)} ${space[12]}`,
  borderBlockEnd: hairline,
  color: color.muted,
  '@media': { [FULL_SCREEN]: { gap: space[4], paddingInlineEnd: space[4] } },
});
partStyle(`.${header}[data-mode="search"]::before`, iconMask(Search));
partStyle(`.${header}[data-slow]::before`, {
  maskImage: iconImage(LoaderCircle),
  animation: `${spin} 800ms linear infinite`,
});

// The caret shows where the focus is.
export const field = componentStyle({
  flex: 1,
  minInlineSize: 0,
  blockSize: '100%',
  paddingInline: space[4],
  border: 0,
  background: 'none',
  color: color.heading,
  fontSize: rem(16),
  outline: 'none',
  '::placeholder': { color: color.muted, opacity: 1 },
});

const closeIcon = componentStyle({});
partStyle(`.${closeIcon}::before`, iconMask(X));
export const close = `${iconButton} ${closeIcon}`;

export const notice = componentStyle({
  ...typeScale.compact,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'safe center',
  flex: '0 1 auto',
  gap: space[8],
  minBlockSize: rem(120),
  margin: 0,
  padding: `${space[32]} ${space[24]}`,
  overflowY: 'auto',
  color: color.muted,
  textAlign: 'center',
  overflowWrap: 'anywhere',
});
partStyle(`.${notice} > p`, { margin: 0 });
partStyle(`.${notice} > :is(button, div)`, { marginBlock: space[4] });
partStyle(`.${notice} button:not(:hover)`, { backgroundColor: 'transparent' });
const noticeIcon = { width: rem(24), height: rem(24), marginBlockEnd: space[4] };
partStyle(`.${notice}[data-state="empty"]::before`, { ...iconMask(SearchX), ...noticeIcon });
partStyle(`.${notice}[data-state="failed"]::before`, { ...iconMask(WifiOff), ...noticeIcon });

export const noticeTitle = componentStyle({ ...typeScale.h4, color: color.heading, fontWeight: 600 });

export const suggestions = componentStyle({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  gap: space[8],
});

export const footer = componentStyle({
  ...typeScale.caption,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  flex: 'none',
  gap: space[16],
  minBlockSize: vars.size.touch,
  marginBlockStart: 'auto',
  padding: `${space[8]} ${rem(20)}`,
  borderBlockStart: hairline,
  color: color.muted,
  '@media': { [FULL_SCREEN]: { selectors: { '&:has(> [aria-hidden]:only-child)': { display: 'none' } } } },
});

export const hints = componentStyle({
  display: 'flex',
  gap: space[16],
  fontSize: rem(12),
  '@media': { [FULL_SCREEN]: { display: 'none' } },
});
partStyle(`.${hints} > span`, { display: 'flex', alignItems: 'center', gap: space[4] });
partStyle(`.${hints} kbd`, { ...keyCap, backgroundColor: color.surface });

export const seeAll = componentStyle({
  borderRadius: vars.radius.chip,
  color: color.accent,
  fontWeight: 500,
  textDecoration: 'none',
  ':hover': { textDecoration: 'underline', textUnderlineOffset: 3 },
  '@media': {
    [FULL_SCREEN]: {
      flex: 1,
      marginBlock: rem(-8),
      paddingBlock: space[12],
      textAlign: 'center',
      outlineOffset: -2,
    },
  },
});
