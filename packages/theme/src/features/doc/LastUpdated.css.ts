import { componentStyle } from '../../tokens/layered.ts';
import { typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const note = componentStyle({
  ...typeScale.navigation,
  margin: 0,
  color: vars.color.muted,
  overflowWrap: 'anywhere',
});
