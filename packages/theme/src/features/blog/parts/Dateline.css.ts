import { part, partStyle } from '../../../tokens/layered.ts';
import { typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { wrappingRow } from '../mixins.ts';

export const dateline = part('blog-dateline', {
  ...wrappingRow,
  ...typeScale.navigation,
  gap: `${vars.space[4]} ${vars.space[12]}`,
  margin: 0,
});

export const readingTime = part('blog-reading-time', { color: vars.color.muted });

partStyle(`.${dateline} time`, { color: vars.color.text, fontWeight: 500 });
