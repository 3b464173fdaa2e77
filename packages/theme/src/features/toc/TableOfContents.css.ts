import { bareList, chevron } from '../../primitives/mixins.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const title = componentStyle({
  ...typeScale.caption,
  marginBlock: `0 ${vars.space[8]}`,
  color: vars.color.heading,
  fontWeight: 600,
});

export const list = componentStyle({ ...bareList, ...typeScale.caption });

partStyle(`.${list} a`, {
  ...colorTransition,
  display: 'block',
  paddingBlock: vars.space[4],
  paddingInlineStart: `calc(${vars.space[12]} * (1 + var(--depth, 0)))`,
  borderInlineStart: '2px solid transparent',
  color: vars.color.muted,
  textDecoration: 'none',
  overflowWrap: 'anywhere',
  outlineOffset: -2,
  '@media': {
    [media.mobile]: { ...typeScale.navigation, paddingBlock: vars.space[12] },
    [media.forcedColors]: { borderColor: 'Canvas' },
  },
});
for (const depth of [1, 2, 3, 4])
  partStyle(`.${list} [data-depth="${depth}"]`, { vars: { '--depth': `${depth}` } });
partStyle(`.${list} a:hover`, { color: vars.color.heading });
partStyle(`.${list} a[aria-current]`, {
  borderColor: vars.color.accent,
  color: vars.color.accent,
  '@media': { [media.forcedColors]: { borderColor: 'Highlight' } },
});

export const rail = componentStyle({
  boxShadow: `inset 1px 0 ${vars.color.border}`,
  selectors: { '[dir="rtl"] &': { boxShadow: `inset -1px 0 ${vars.color.border}` } },
});

export const disclosure = componentStyle({ border: hairline, borderRadius: vars.radius.block });

partStyle(`.${disclosure} > summary`, {
  ...typeScale.navigation,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  minBlockSize: vars.size.touch,
  paddingInline: rem(14),
  borderRadius: vars.radius.block,
  color: vars.color.heading,
  fontWeight: 500,
  listStyle: 'none',
  cursor: 'pointer',
});
partStyle(`.${disclosure} > summary::-webkit-details-marker`, { display: 'none' });
partStyle(`.${disclosure} > summary::after`, chevron);
partStyle(`.${disclosure}[open] > summary::after`, { rotate: '180deg' });
partStyle(`.${disclosure} > nav`, {
  paddingBlock: vars.space[8],
  paddingInlineEnd: vars.space[12],
  borderBlockStart: hairline,
});
