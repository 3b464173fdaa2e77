import { part, partStyle } from '../../tokens/layered.ts';
import { typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const banner = part('version-banner', {
  ...typeScale.compact,
  marginBlock: `0 ${vars.space[24]}`,
  paddingBlock: vars.space[12],
  paddingInline: vars.space[16],
  border: `1px solid color-mix(in srgb, ${vars.color.warning} 25%, transparent)`,
  borderRadius: vars.radius.block,
  backgroundColor: vars.color.warningSoft,
});

partStyle(`.${banner} a`, {
  display: 'inline-block',
  color: vars.color.warning,
  fontWeight: 600,
  textUnderlineOffset: 3,
});
