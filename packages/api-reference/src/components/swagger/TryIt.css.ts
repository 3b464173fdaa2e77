import {
  colorTransition,
  componentStyle,
  hairline,
  iconMask,
  media,
  part,
  partStyle,
  rem,
  typeScale,
  vars,
} from '@lectern/theme/tokens';
import Play from 'lucide-react/icons/play';
import X from 'lucide-react/icons/x';

const { color, space, radius } = vars;

export const button = part('try-it');

// Doubled, to outweigh the theme's button whichever style sheet comes first.
partStyle(`.${button}.${button}`, {
  flex: 'none',
  '@media': { [`${media.noScript}, print`]: { display: 'none' } },
});
partStyle(`.${button}::before`, { ...iconMask(Play), width: rem(14), height: rem(14) });

export const dialog = part('try-it-dialog', {
  width: `min(${rem(1120)}, 100% - ${space[48]})`,
  height: `min(${rem(800)}, 100% - ${space[48]})`,
  maxWidth: 'none',
  maxHeight: 'none',
  padding: 0,
  flexDirection: 'column',
  border: hairline,
  borderRadius: radius.dialog,
  background: color.canvas,
  color: color.text,
  boxShadow: vars.shadow.floating,
  '@media': { [media.mobile]: { width: '100%', height: '100%', border: 0, borderRadius: 0 } },
});

partStyle(`.${dialog}[open]`, { display: 'flex' });
partStyle(`.${dialog}::backdrop`, { background: '#0e101580' });
partStyle(`html:has(.${dialog}[open])`, { overflow: 'hidden' });

export const header = componentStyle({
  display: 'flex',
  alignItems: 'center',
  gap: space[16],
  paddingBlock: space[12],
  paddingInline: `${space[24]} ${space[16]}`,
  borderBottom: hairline,
  '@media': { [media.mobile]: { paddingBlock: rem(6), paddingInline: `${space[16]} ${space[4]}` } },
});

export const title = componentStyle({
  display: 'flex',
  flex: 1,
  alignItems: 'baseline',
  gap: space[8],
  margin: 0,
  color: color.heading,
  fontFamily: vars.font.mono,
  ...typeScale.navigation,
  fontWeight: 500,
  overflowWrap: 'anywhere',
});

export const close = componentStyle({
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: vars.size.control,
  height: vars.size.control,
  padding: 0,
  border: 0,
  borderRadius: radius.control,
  outlineOffset: -2,
  background: 'none',
  color: color.muted,
  cursor: 'pointer',
  ...colorTransition,
  ':hover': { background: color.fill, color: color.heading },
  '@media': { [media.mobile]: { width: vars.size.touch, height: vars.size.touch } },
});

partStyle(`.${close}::before`, iconMask(X));

export const body = componentStyle({
  vars: { '--lectern-api-sticky-top': '0px' },
  position: 'relative',
  flex: 1,
  padding: space[24],
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  scrollPadding: space[16],
  '@media': { [media.mobile]: { padding: space[16] } },
});

export const placeholder = componentStyle({ selectors: { '&&': { height: '100%', border: 0, outline: 0 } } });
