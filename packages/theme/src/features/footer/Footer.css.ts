import { bareList } from '../../primitives/mixins.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

export const footer = componentStyle({
  ...typeScale.navigation,
  borderBlockStart: hairline,
  backgroundColor: vars.color.canvas,
  color: vars.color.muted,
  overflowWrap: 'anywhere',
  selectors: { '&[data-theme="dark"]': { backgroundColor: vars.color.surface } },
  '@media': { print: { display: 'none' } },
});

partStyle(`.${footer} a`, { ...colorTransition, borderRadius: vars.radius.chip, color: 'inherit' });
partStyle(`.${footer} a:hover`, { color: vars.color.heading });

export const inner = componentStyle({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: `${vars.space[16]} ${vars.space[48]}`,
  maxInlineSize: vars.size.shell,
  marginInline: 'auto',
  padding: vars.space[24],
  '@media': { [media.mobile]: { paddingInline: vars.space[16] } },
});

/** With columns, the logo and copyright stand under the sidebar and the links under the article. */
export const withColumns = componentStyle({
  paddingBlock: vars.space[48],
  alignItems: 'start',
  rowGap: vars.space[32],
  '@media': {
    [media.desktop]: {
      display: 'grid',
      gridTemplateColumns: `calc(${vars.size.sidebar} - ${vars.space[24]}) 1fr`,
    },
  },
});

export const imprint = componentStyle({
  ...typeScale.caption,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space[12]} ${vars.space[16]}`,
  selectors: { [`${withColumns} > &`]: { flexDirection: 'column', alignItems: 'start' } },
  '@media': { [media.mobile]: { order: 1 } },
});

export const logo = componentStyle({ display: 'flex' });
partStyle(`.${logo} img:not([width], [height])`, { blockSize: rem(28) });

export const columns = componentStyle({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fit, minmax(${rem(128)}, 1fr))`,
  gap: `${vars.space[32]} ${vars.space[24]}`,
  inlineSize: '100%',
  maxInlineSize: rem(960),
});

export const title = componentStyle({
  ...typeScale.caption,
  marginBlock: `0 ${vars.space[8]}`,
  color: vars.color.heading,
  fontWeight: 600,
  letterSpacing: 0,
});

export const list = componentStyle(bareList);

export const flat = componentStyle({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: vars.space[24],
});

export const link = componentStyle({
  display: 'inline-block',
  paddingBlock: rem(6),
  textDecoration: 'none',
  '@media': { [media.mobile]: { paddingBlock: vars.space[12] } },
});
