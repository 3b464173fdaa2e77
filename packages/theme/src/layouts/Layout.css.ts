import { componentStyle } from '../tokens/layered.ts';
import { hairline } from '../tokens/mixins.ts';
import { media, typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const layout = componentStyle({
  display: 'flex',
  flexDirection: 'column',
  minBlockSize: '100dvh',
  '@media': { print: { display: 'block' } },
});

export const skipLink = componentStyle({
  ...typeScale.navigation,
  position: 'fixed',
  insetBlockStart: vars.space[8],
  insetInlineStart: vars.space[8],
  zIndex: 50,
  paddingBlock: vars.space[8],
  paddingInline: vars.space[16],
  border: hairline,
  borderRadius: vars.radius.control,
  backgroundColor: vars.color.raised,
  boxShadow: vars.shadow.floating,
  color: vars.color.accent,
  fontWeight: 500,
  textDecoration: 'none',
  selectors: { '&:not(:focus)': { translate: '0 -200%', boxShadow: 'none' } },
  '@media': { print: { display: 'none' } },
});

export const body = componentStyle({
  display: 'flex',
  flex: 1,
  inlineSize: '100%',
  maxInlineSize: vars.size.shell,
  marginInline: 'auto',
  '@media': { [media.mobile]: { flexDirection: 'column' }, print: { display: 'block' } },
});

export const sidebarColumn = componentStyle({
  flex: 'none',
  '@media': {
    [media.desktop]: { inlineSize: vars.size.sidebar, borderInlineEnd: hairline },
    [media.mobile]: { display: 'none' },
    // With no drawer to open, the sidebar follows the article and the menu button jumps to it.
    [`${media.mobile} and ${media.noScript}`]: { display: 'block', order: 1, borderBlockStart: hairline },
    print: { selectors: { '&&': { display: 'none' } } },
  },
});

export const sidebar = componentStyle({
  paddingBlock: vars.space[24],
  paddingInline: vars.space[4],
  '@media': {
    [media.desktop]: {
      position: 'sticky',
      insetBlockStart: vars.size.navbar,
      maxBlockSize: `calc(100dvh - ${vars.size.navbar})`,
      // The last row stays in reach while an announcement pushes the sidebar down.
      paddingBlockEnd: vars.space[64],
      paddingInline: vars.space[12],
      overflowY: 'auto',
      overscrollBehavior: 'contain',
      scrollbarWidth: 'thin',
      scrollbarColor: `${vars.color.border} transparent`,
    },
  },
});

export const main = componentStyle({
  flex: 1,
  minInlineSize: 0,
  paddingBlock: `${vars.space[32]} ${vars.space[64]}`,
  paddingInline: vars.space[48],
  outline: 'none',
  '@media': {
    [media.mobile]: { paddingBlock: `${vars.space[24]} ${vars.space[48]}`, paddingInline: vars.space[16] },
    print: { padding: 0 },
  },
});
