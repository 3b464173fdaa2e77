import { bareList, chevron } from '../../primitives/mixins.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const list = componentStyle({
  ...bareList,
  ...typeScale.caption,
  display: 'flex',
  flexWrap: 'wrap',
  color: vars.color.muted,
  overflowWrap: 'anywhere',
});

partStyle(`.${list} li`, { display: 'flex', alignItems: 'center', minBlockSize: rem(24) });
partStyle(`.${list} li:not(:last-child)::after`, {
  ...chevron,
  width: rem(14),
  marginInline: vars.space[4],
  rotate: '-90deg',
});
partStyle(`[dir="rtl"] .${list} li:not(:last-child)::after`, { rotate: '90deg' });
partStyle(`.${list} a`, {
  ...colorTransition,
  borderRadius: vars.radius.chip,
  color: 'inherit',
  textDecoration: 'none',
});
partStyle(`.${list} :is(a:hover, [aria-current])`, { color: vars.color.heading });
