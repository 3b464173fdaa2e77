import { componentStyle } from '../tokens/layered.ts';
import { vars } from '../tokens/vars.css.ts';

export const mark = componentStyle({
  display: 'inline-block',
  flex: 'none',
  marginInlineStart: vars.space[4],
  verticalAlign: '-0.125em',
  color: vars.color.muted,
  selectors: { '[dir="rtl"] &': { scale: '-1 1' } },
});
