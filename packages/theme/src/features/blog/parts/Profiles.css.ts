import { bareList } from '../../../primitives/mixins.ts';
import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { plainLink, wrappingRow } from '../mixins.ts';

const { color, space } = vars;

export const profiles = componentStyle({
  ...bareList,
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fit, minmax(min(${rem(288)}, 100%), 1fr))`,
  gap: space[16],
});

export const profile = part('blog-profile', {
  display: 'flex',
  flexDirection: 'column',
  gap: space[12],
  padding: space[16],
  border: hairline,
  borderRadius: vars.radius.block,
  overflowWrap: 'anywhere',
  breakInside: 'avoid',
});

export const description = componentStyle({
  ...typeScale.compact,
  maxInlineSize: vars.size.paragraph,
  margin: 0,
});

export const head = componentStyle({
  display: 'flex',
  alignItems: 'start',
  justifyContent: 'space-between',
  gap: space[12],
});

export const links = part('blog-author-links', {
  ...bareList,
  ...wrappingRow,
  ...typeScale.caption,
  columnGap: space[16],
  color: color.muted,
  '@media': { [media.mobile]: { columnGap: space[12] } },
});

partStyle(`.${profile} > .${links}`, { '@media': { [media.mobile]: { marginBlock: rem(-10) } } });

partStyle(`.${links} a`, {
  ...plainLink,
  display: 'flex',
  alignItems: 'center',
  minBlockSize: rem(24),
  '@media': { [media.mobile]: { minBlockSize: vars.size.touch, minInlineSize: vars.size.touch } },
});
partStyle(`.${links} a:hover`, { color: color.heading });
