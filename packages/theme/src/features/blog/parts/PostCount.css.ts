import { part } from '../../../tokens/layered.ts';
import { typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';

export const count = part('blog-count', {
  ...typeScale.badge,
  position: 'relative',
  flex: 'none',
  paddingInline: vars.space[8],
  borderRadius: vars.radius.chip,
  background: vars.color.fill,
  color: vars.color.muted,
  fontWeight: 600,
  fontVariantNumeric: 'tabular-nums',
});
