import Languages from 'lucide-react/icons/languages';
import { bareButton, chevron } from '../../primitives/mixins.ts';
import { iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

// With no drawer to hold them, the items wrap under the title.
const MOBILE_NO_SCRIPT = `${media.mobile} and ${media.noScript}`;

export const navbar = componentStyle({
  position: 'sticky',
  insetBlockStart: 0,
  zIndex: 20,
  blockSize: vars.size.navbar,
  borderBlockEnd: hairline,
  backgroundColor: vars.color.canvas,
  color: vars.color.text,
  transition: `translate ${vars.motion.drawer} ${vars.motion.easing}`,
  selectors: { '&[data-hidden]:not(:has(:focus-visible, [aria-expanded="true"]))': { translate: '0 -100%' } },
  '@media': {
    [media.noScript]: { blockSize: 'auto' },
    [MOBILE_NO_SCRIPT]: { position: 'relative' },
    print: { display: 'none' },
  },
});

// The browser scrolls whatever takes the focus clear of the page's scroll padding, which a sticky bar never is.
// This margin moves each control's scroll target down, so that the page does not scroll.
partStyle(`.${navbar} :focus`, { scrollMarginBlock: `${rem(-128)} ${rem(128)}` });

export const bar = componentStyle({
  ...typeScale.navigation,
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[4],
  minBlockSize: `calc(${vars.size.navbar} - 1px)`,
  maxInlineSize: vars.size.shell,
  marginInline: 'auto',
  paddingInline: `${vars.space[24]} ${vars.space[16]}`,
  '@media': {
    [media.mobile]: { gap: 0, paddingInline: vars.space[4] },
    [MOBILE_NO_SCRIPT]: { flexWrap: 'wrap', paddingBlock: rem(6) },
  },
});

export const brand = componentStyle({
  ...typeScale.h4,
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[8],
  flex: 'none',
  minInlineSize: 0,
  maxInlineSize: rem(320),
  minBlockSize: vars.size.control,
  marginInlineEnd: vars.space[16],
  borderRadius: vars.radius.control,
  color: vars.color.heading,
  fontWeight: 600,
  letterSpacing: '-0.01em',
  textDecoration: 'none',
  '@media': { [media.mobile]: { flex: '0 1 auto', minBlockSize: vars.size.touch, marginInline: '0 auto' } },
});

partStyle(`.${brand} img`, {
  flex: 'none',
  // A wide wordmark would cover the links, and on a phone the buttons.
  maxInlineSize: '100%',
  maxBlockSize: rem(32),
  objectFit: 'contain',
});
partStyle(`.${brand} img:not([height])`, { blockSize: rem(28) });

export const title = componentStyle({ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });

const side = {
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[4],
  '@media': { [media.mobile]: { display: 'contents' } },
};

// Until it has been measured, what does not fit is clipped. The padding spares the first focus ring.
export const start = componentStyle({
  ...side,
  flex: '1 1 auto',
  minInlineSize: 0,
  marginInlineStart: `calc(-1 * ${vars.space[4]})`,
  paddingInline: vars.space[4],
  overflowX: 'clip',
  '@media': { ...side['@media'], [media.noScript]: { flexWrap: 'wrap', overflowX: 'visible' } },
});
export const end = componentStyle({ ...side, flex: 'none' });

/** An item that moves into the drawer on a small screen. */
export const item = componentStyle({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  flex: 'none',
  whiteSpace: 'nowrap',
  selectors: { '&[hidden]': { display: 'none' } },
  '@media': {
    [media.mobile]: { display: 'none' },
    [MOBILE_NO_SCRIPT]: { display: 'flex', position: 'static' },
  },
});

export const link = componentStyle({
  ...bareButton,
  ...colorTransition,
  display: 'flex',
  alignItems: 'center',
  blockSize: vars.size.control,
  paddingInline: vars.space[12],
  borderRadius: vars.radius.control,
  color: vars.color.text,
  fontWeight: 500,
  textDecoration: 'none',
  selectors: {
    '&:hover, &[aria-expanded="true"]': { color: vars.color.heading, backgroundColor: vars.color.fill },
    '&[aria-current], &[data-active]': { color: vars.color.accent },
  },
  '@media': {
    [media.belowWide]: { paddingInline: vars.space[8] },
    [media.mobile]: { blockSize: vars.size.touch, paddingInline: vars.space[12] },
    [media.forcedColors]: {
      selectors: { '&[aria-current], &[data-active]': { textDecoration: 'underline' } },
    },
  },
});

export const trigger = componentStyle({});
partStyle(`.${trigger}::after`, {
  ...chevron,
  marginInline: `${vars.space[4]} calc(-1 * ${vars.space[4]})`,
});
partStyle(`.${trigger}[aria-expanded="true"]::after`, { rotate: '180deg' });

export const markup = componentStyle({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[4],
  paddingInline: vars.space[8],
});

export const language = componentStyle({ display: 'flex', alignItems: 'center', gap: rem(6) });
partStyle(`.${language}::before`, iconMask(Languages));

export const failed = componentStyle({ ...typeScale.caption, color: vars.color.danger });

export const button = componentStyle({ marginInline: vars.space[4] });
