import { part, partStyle, typeScale, vars } from '@lectern/theme/tokens';

const { color, space } = vars;

export const summary = part('api-summary', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[12],
  maxWidth: vars.size.paragraph,
  marginTop: space[24],
});

partStyle(`.${summary} > *`, { margin: 0 });
partStyle(`.${summary} > p`, {
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${space[4]} ${space[24]}`,
  color: color.muted,
  ...typeScale.compact,
});
partStyle(`.${summary} .lectern-code > code`, {
  width: 'auto',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});
