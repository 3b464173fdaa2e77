import { bareButton, bareList } from '../../primitives/mixins.ts';
import { iconButton } from '../../primitives/shared.css.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { FULL_SCREEN } from '../search/dialog.css.ts';

const { color, space } = vars;

export const header = componentStyle({
  selectors: { '&&': { gap: 0, paddingInlineStart: space[12] } },
  '@media': { [media.mobile]: { selectors: { '&&': { paddingInlineStart: rem(6) } } } },
});

export const send = `${iconButton} ${componentStyle({
  marginInline: space[4],
  selectors: {
    '&&:enabled': { backgroundColor: color.accent, color: color.onAccent },
    '&&:disabled': { backgroundColor: color.fill, color: color.muted, cursor: 'default' },
  },
  // The target stays as large as a finger, and the fill as small as on a desktop.
  '@media': {
    [media.mobile]: {
      selectors: {
        '&&': {
          margin: 0,
          border: `${rem(6)} solid transparent`,
          borderRadius: rem(12),
          backgroundClip: 'padding-box',
        },
      },
    },
  },
})}`;

export const log = componentStyle({
  position: 'relative',
  flex: `1 1 ${rem(540)}`,
  minBlockSize: 0,
  paddingInline: rem(20),
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  scrollbarWidth: 'thin',
  outlineOffset: -2,
  '@media': { [FULL_SCREEN]: { flex: '1 1 0' } },
});

export const turn = componentStyle({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: space[12],
  paddingBlock: rem(20),
  overflowWrap: 'anywhere',
  // The last has room to stand at the top before its answer has come.
  selectors: { '& + &': { borderBlockStart: hairline }, '&:last-child': { minBlockSize: '100%' } },
});

export const question = componentStyle({ ...typeScale.h4, margin: 0, color: color.heading, fontWeight: 600 });

export const answer = componentStyle({});
partStyle(`.${answer} :is(p, ul, ol, .lectern-block):not(:first-child, li > *)`, {
  marginBlockStart: space[12],
});
partStyle(`.${answer} :is(p, ul, ol, .lectern-block):not(:last-child, li > *)`, {
  marginBlockEnd: space[12],
});
partStyle(`.${answer} li`, { marginBlock: space[4] });
partStyle(`.${answer} h3`, { ...typeScale.compact, marginBlock: `${space[16]} 0` });

export const plain = componentStyle({ margin: 0, whiteSpace: 'pre-wrap' });

export const note = componentStyle({
  display: 'flex',
  alignItems: 'center',
  gap: space[8],
  margin: 0,
  color: color.muted,
});

export const error = componentStyle({
  margin: 0,
  padding: `${space[8]} ${space[12]}`,
  border: `1px solid color-mix(in srgb, ${color.danger} 25%, transparent)`,
  borderRadius: vars.radius.control,
  backgroundColor: color.dangerSoft,
});

export const caption = componentStyle({
  ...typeScale.badge,
  margin: `0 0 ${space[8]}`,
  color: color.muted,
  fontWeight: 600,
});

export const sources = componentStyle({ ...bareList, display: 'flex', flexWrap: 'wrap', gap: rem(6) });
partStyle(`.${sources} a`, {
  ...typeScale.caption,
  ...colorTransition,
  display: 'block',
  padding: `${space[4]} ${space[8]}`,
  border: hairline,
  borderRadius: vars.radius.control,
  color: color.text,
  textDecoration: 'none',
});
partStyle(`.${sources} a:hover`, { backgroundColor: color.fill, color: color.heading });

export const passage = componentStyle({ margin: 0, selectors: { '& + &': { marginBlockStart: space[16] } } });
partStyle(`.${passage} > a, .${passage} > figcaption > a`, {
  fontWeight: 500,
  textDecoration: 'underline 1px',
  textUnderlineOffset: 3,
});
partStyle(`.${passage} > blockquote`, {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[8],
  margin: `${space[8]} 0`,
});
partStyle(`.${passage} mark`, { color: color.heading });

export const actions = componentStyle({
  display: 'flex',
  marginInline: rem(-8),
  ':empty': { display: 'none' },
});

export const action = componentStyle({
  ...bareButton,
  ...colorTransition,
  ...typeScale.caption,
  display: 'flex',
  alignItems: 'center',
  gap: rem(6),
  minBlockSize: vars.size.control,
  paddingInline: space[8],
  borderRadius: vars.radius.control,
  color: color.muted,
  fontWeight: 500,
  ':hover': { backgroundColor: color.fill, color: color.heading },
  '@media': { [media.mobile]: { minBlockSize: vars.size.touch } },
});

export const startAgain = componentStyle({ flex: 'none' });
