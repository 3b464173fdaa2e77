import FileText from 'lucide-react/icons/file-text';
import Hash from 'lucide-react/icons/hash';
import History from 'lucide-react/icons/history';
import { bareButton } from '../../primitives/mixins.ts';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { rtl } from '../../tokens/mixins.ts';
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
  scrollPaddingBlock: space[8],
  scrollbarWidth: 'thin',
  outline: 'none',
});

partStyle(`.${list} > div`, { paddingBlockStart: space[8] });

export const recentHeader = componentStyle({
  ...typeScale.badge,
  display: 'flex',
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
  // The column of the place shrinks before that of the name.
  gridTemplateColumns: 'auto minmax(0, max-content) minmax(0, 1fr)',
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
partStyle(`.${option}[data-kind="section"]`, { marginInlineStart: rem(28), paddingBlock: rem(6) });
partStyle(`.${option}[data-kind="section"]::before`, { maskImage: iconImage(Hash) });
partStyle(`.${option}[data-kind="recent"]::before`, { maskImage: iconImage(History) });

export const name = componentStyle({
  ...typeScale.navigation,
  ...oneLine,
  color: color.heading,
  fontWeight: 500,
});

partStyle(`[data-kind="page"] > .${name}`, { fontWeight: 600 });
partStyle(`.${name} > span`, { color: color.text, fontWeight: 400 });

export const place = componentStyle({ ...typeScale.badge, ...oneLine, color: color.muted, textAlign: 'end' });

export const detail = componentStyle({
  gridColumn: '2 / -1',
  ...typeScale.caption,
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 1,
  overflow: 'hidden',
  color: color.muted,
  overflowWrap: 'anywhere',
  '@media': { [FULL_SCREEN]: { WebkitLineClamp: 2 } },
});

partStyle(`[data-kind="page"] > .${detail}`, { WebkitLineClamp: 2 });

export const mark = componentStyle({ background: 'none', color: color.accent, fontWeight: 600 });

// Results may come from pages that are not translated, and messages from labels that are not.
const searchParts = ':where(.lectern-search-dialog, .lectern-search-page)';
partStyle(`${rtl} ${searchParts} :where(p, output, h2, figcaption)`, { unicodeBidi: 'plaintext' });
partStyle(`${rtl} ${searchParts} :where(li p, li h2, output, figcaption)`, { textAlign: 'right' });
