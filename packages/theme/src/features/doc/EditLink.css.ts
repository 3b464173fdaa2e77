import { componentStyle } from '../../tokens/layered.ts';
import { colorTransition } from '../../tokens/mixins.ts';
import { media, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const link = componentStyle({
  ...typeScale.navigation,
  ...colorTransition,
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space[8],
  minBlockSize: vars.size.control,
  borderRadius: vars.radius.chip,
  color: vars.color.muted,
  textDecoration: 'none',
  ':hover': { color: vars.color.heading },
  '@media': { [media.mobile]: { minBlockSize: vars.size.touch }, print: { display: 'none' } },
});
