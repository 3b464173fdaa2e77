import { bareList, chevron } from '../../primitives/mixins.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition, visuallyHidden } from '../../tokens/mixins.ts';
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

// A long trail would wrap only to repeat the title under it.
const onPhones = (rule: Parameters<typeof partStyle>[1]) => ({ '@media': { '(width < 480px)': rule } });
partStyle(`.${list} li:nth-child(n + 4):last-child`, onPhones(visuallyHidden));
partStyle(`.${list} li:nth-child(n + 3):nth-last-child(2)::after`, onPhones({ display: 'none' }));
