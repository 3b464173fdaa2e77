import { bareList } from '../../primitives/mixins.ts';
import { componentStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const list = componentStyle({ ...bareList, display: 'flex', flexWrap: 'wrap', gap: vars.space[8] });

export const tag = componentStyle({
  ...typeScale.caption,
  ...colorTransition,
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[8],
  minBlockSize: rem(28),
  paddingInline: vars.space[8],
  border: hairline,
  borderRadius: vars.radius.chip,
  backgroundColor: vars.color.surface,
  color: vars.color.text,
  textDecoration: 'none',
  overflowWrap: 'anywhere',
  ':hover': { borderColor: vars.color.borderControl, color: vars.color.heading },
  '@media': { [media.mobile]: { minBlockSize: vars.size.touch, paddingInline: vars.space[12] } },
});

export const count = componentStyle({
  flex: 'none',
  color: vars.color.muted,
  fontVariantNumeric: 'tabular-nums',
});
