import { part, partStyle, vars } from '@lectern/theme/tokens';
import { field, fields, shape } from './FieldList.css.ts';

const { space } = vars;

export const responses = part('api-responses');

// Doubled, to outweigh the theme's block whichever style sheet comes first.
partStyle(`.${responses}.${responses}`, { marginBlock: `calc(-1 * ${space[4]}) 0` });

export const response = part('api-response', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[12],
  // A link to a response shows its tabs too.
  scrollMarginTop: space[64],
});

export const label = part('api-body-label', { margin: `0 0 ${space[4]}` });

partStyle(`.${response} > div > .${shape}:not(:empty):has(+ .${fields})`, { marginBottom: space[12] });
partStyle(`.${response} > div > .${fields}:last-child > .${field}:last-child`, { paddingBottom: 0 });
