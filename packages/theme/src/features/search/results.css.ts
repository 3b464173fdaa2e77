import FileText from 'lucide-react/icons/file-text';
import Hash from 'lucide-react/icons/hash';
import History from 'lucide-react/icons/history';
import { bareButton } from '../../primitives/mixins.ts';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { FULL_SCREEN } from './dialog.css.ts';

const { color, space } = vars;

const oneLine = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;

export const list = componentStyle({
  minBlockSize: 0,
  padding: `0 ${space[8]} ${space[8]}`,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  // The first row of a group brings its label into view.
  scrollPaddingBlock: `${rem(36)} ${space[8]}`,
  scrollbarWidth: 'thin',
  outline: 'none',
});

const label = { ...typeScale.badge, display: 'flex', gap: space[4], color: color.muted } as const;

export const groupLabel = componentStyle({ ...label, padding: `${space[12]} ${space[12]} ${space[4]}` });
partStyle(`.${groupLabel} > *`, oneLine);
partStyle(`.${groupLabel} > strong`, { color: color.text, fontWeight: 600 });
// The trail gives way first.
partStyle(`.${groupLabel} > span + strong`, { flex: 'none', maxInlineSize: '80%' });

export const recentHeader = componentStyle({
  ...label,
  justifyContent: 'space-between',
  padding: `${space[12]} ${rem(20)} ${space[4]}`,
  color: color.text,
  fontWeight: 600,
});

export const textButton = componentStyle({
  ...bareButton,
  margin: rem(-4),
  padding: space[4],
  borderRadius: vars.radius.chip,
  color: color.muted,
  fontWeight: 500,
  ':hover': { color: color.heading },
});

export const option = componentStyle({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  columnGap: space[12],
  padding: `${space[8]} ${space[12]}`,
  borderRadius: vars.radius.control,
  color: color.muted,
  textDecoration: 'none',
  selectors: { '&[aria-selected="true"]': { backgroundColor: color.accentSoft, color: color.accent } },
  '@media': {
    [media.forcedColors]: {
      selectors: { '&[aria-selected="true"]': { outline: '2px solid', outlineOffset: -2 } },
    },
  },
});
partStyle(`.${option}::before`, { ...iconMask(FileText), gridRow: 'span 2', marginBlockStart: 2 });
partStyle(`.${option}[data-kind="section"]::before`, { maskImage: iconImage(Hash) });
partStyle(`.${option}[data-kind="recent"]::before`, { maskImage: iconImage(History) });

export const name = componentStyle({
  ...typeScale.navigation,
  ...oneLine,
  color: color.heading,
  fontWeight: 500,
});

export const detail = componentStyle({
  ...typeScale.caption,
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 1,
  overflow: 'hidden',
  color: color.muted,
  overflowWrap: 'anywhere',
  '@media': { [FULL_SCREEN]: { WebkitLineClamp: 2 } },
});

export const mark = componentStyle({ background: 'none', color: color.accent, fontWeight: 600 });
