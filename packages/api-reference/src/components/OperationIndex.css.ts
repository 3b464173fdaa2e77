import { colorTransition, hairline, part, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';
import './shared.css.ts';

const { color, space } = vars;

const narrow = '(width < 640px)';

export const index = part('api-index', {
  marginTop: space[24],
  padding: space[8],
  border: hairline,
  borderRadius: vars.radius.block,
});

partStyle(`.${index} > ul`, {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, max-content) max-content minmax(40%, 1fr)',
  '@media': { [narrow]: { gridTemplateColumns: 'max-content minmax(0, 1fr)' } },
});
partStyle(`.${index} li, .${index} a`, {
  display: 'grid',
  gridColumn: '1 / -1',
  gridTemplateColumns: 'subgrid',
});
partStyle(`.${index} a`, {
  alignItems: 'baseline',
  gap: `${rem(2)} ${space[8]}`,
  padding: `${rem(6)} ${space[8]}`,
  borderRadius: vars.radius.control,
  outlineOffset: -2,
  color: color.heading,
  ...typeScale.navigation,
  textDecoration: 'none',
  ...colorTransition,
});
partStyle(`.${index} a:hover`, { background: color.fill });
partStyle(`.${index} a > :first-child`, {
  paddingInlineEnd: space[24],
  fontWeight: 500,
  '@media': { [narrow]: { gridColumn: '1 / -1', padding: 0 } },
});
partStyle(`.${index} .lectern-api-method`, { textAlign: 'center' });
partStyle(`.${index} code`, { color: color.muted });
