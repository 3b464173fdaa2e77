import { hairline, part, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';
import './shared.css.ts';

const { color, space } = vars;

// A changelog has hundreds of rows, so their parts are found by position and carry no classes.
export const changes = part('api-changes', typeScale.compact);
const row = `.${changes} > li`;

partStyle(row, {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[4],
  paddingBlock: space[12],
  borderTop: hairline,
});
partStyle(`${row} > p`, { maxWidth: 'none', margin: 0, overflowWrap: 'anywhere' });
partStyle(`${row} > :first-child > code`, {
  display: 'inline-block',
  marginInlineEnd: space[12],
  padding: 0,
  background: 'none',
  fontSize: rem(13),
  fontWeight: 600,
});
partStyle(`${row} > :first-child > span`, {
  display: 'inline-block',
  color: color.muted,
  ...typeScale.caption,
});

partStyle(`${row} li`, { display: 'flex', alignItems: 'baseline', gap: space[8], paddingBlock: rem(2) });
partStyle(`${row} li > .lectern-api-method`, {
  flex: 'none',
  minWidth: rem(62),
  justifyContent: 'center',
  textAlign: 'center',
});
partStyle(`${row} li > :last-child`, {
  minWidth: 0,
  color: color.muted,
  fontFamily: vars.font.mono,
  fontSize: rem(13),
  overflowWrap: 'anywhere',
});
partStyle(`${row} li > a:last-child`, { color: color.accent, textDecoration: 'none' });
partStyle(`${row} li > a:last-child:hover`, { textDecoration: 'underline 1px' });

export const more = part('api-changes-more', { margin: 0 });

export const count = part('api-changes-count', { color: color.muted, ...typeScale.caption });
