import { bareList } from '../../../primitives/mixins.ts';
import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { besideRail, plainLink, WITH_RAIL } from '../mixins.ts';

const { color, size, space } = vars;

export const year = part('blog-year', { '@media': { [WITH_RAIL]: besideRail } });

partStyle(`.${year} + .${year}`, {
  marginBlockStart: space[24],
  paddingBlockStart: space[32],
  borderBlockStart: hairline,
});

export const heading = componentStyle({
  ...typeScale.h2,
  marginBlock: `0 ${space[8]}`,
  color: color.heading,
  fontWeight: 600,
  letterSpacing: '-0.015em',
  '@media': {
    [WITH_RAIL]: { position: 'sticky', insetBlockStart: `calc(${size.navbar} + ${space[32]})`, margin: 0 },
  },
});

export const posts = componentStyle({
  ...bareList,
  // The first title is on the baseline of the year.
  '@media': { [WITH_RAIL]: { marginBlockStart: rem(-3) } },
});

export const post = componentStyle({
  ...plainLink,
  ...typeScale.h4,
  display: 'grid',
  justifyItems: 'start',
  columnGap: space[32],
  marginInline: rem(-8),
  padding: `${rem(10)} ${space[8]}`,
  borderRadius: vars.radius.control,
  color: color.heading,
  fontWeight: 500,
  overflowWrap: 'anywhere',
  ':hover': { background: color.fill },
  '@media': { [WITH_RAIL]: { gridTemplateColumns: 'minmax(0, 1fr) auto', alignItems: 'baseline' } },
});

export const date = componentStyle({
  ...typeScale.navigation,
  color: color.muted,
  fontWeight: 400,
  fontVariantNumeric: 'tabular-nums',
});
