import {
  colorTransition,
  componentStyle,
  hairline,
  media,
  partStyle,
  rem,
  typeScale,
  vars,
} from '@lectern/theme/tokens';

const { color, space, radius, font } = vars;

export const offers = componentStyle({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space[4],
  width: '100%',
  margin: `${space[8]} 0 0`,
  padding: 0,
  listStyle: 'none',
});
partStyle(`.${offers} > li`, { minWidth: 0, maxWidth: '100%', margin: 0 });

export const name = componentStyle({
  paddingInlineEnd: space[4],
  color: color.muted,
  fontFamily: font.mono,
  ...typeScale.caption,
});

export const offer = componentStyle({
  display: 'flex',
  alignItems: 'center',
  gap: rem(6),
  maxWidth: `min(100%, ${rem(240)})`,
  minHeight: rem(26),
  paddingInline: space[8],
  border: hairline,
  borderRadius: radius.control,
  background: color.canvas,
  color: color.text,
  font: 'inherit',
  ...typeScale.badge,
  fontWeight: 500,
  whiteSpace: 'nowrap',
  cursor: 'pointer',
  ...colorTransition,
  selectors: {
    '&:hover': { background: color.fill },
    '&[aria-pressed="true"]': {
      borderColor: color.accent,
      background: color.accentSoft,
      color: color.accent,
    },
  },
  '@media': {
    [media.mobile]: { minHeight: vars.size.touch },
    [media.forcedColors]: { selectors: { '&[aria-pressed="true"]': { borderWidth: 2 } } },
  },
});
partStyle(`.${offer} > *`, { overflow: 'hidden', textOverflow: 'ellipsis' });
partStyle(`.${offer} > code:not(#_)`, {
  padding: 0,
  background: 'none',
  color: color.muted,
  fontFamily: font.mono,
  fontSize: 'inherit',
  fontWeight: 400,
  whiteSpace: 'nowrap',
});
// Beside a name, the start of an id is enough to tell two items apart.
partStyle(`.${offer} > span + code`, { flex: 'none', maxWidth: '7ch' });
