import { bareList } from '../../../primitives/mixins.ts';
import { part, partStyle } from '../../../tokens/layered.ts';
import { media } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { wrappingRow } from '../mixins.ts';

const { space } = vars;

export const byline = part('blog-byline', { ...bareList, ...wrappingRow, gap: `${space[12]} ${space[32]}` });

partStyle(`.${byline}[data-compact]`, {
  gap: `${space[8]} ${space[16]}`,
  // Touch targets keep the rows apart.
  '@media': { [media.mobile]: { rowGap: 0 } },
});
