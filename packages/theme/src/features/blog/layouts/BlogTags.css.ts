import { bareList } from '../../../primitives/mixins.ts';
import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { plainLink } from '../mixins.ts';

const { color, space } = vars;

export const tags = componentStyle({
  ...bareList,
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fill, minmax(min(${rem(216)}, 100%), 1fr))`,
  gap: space[16],
});

export const tag = part('blog-tag', {
  ...plainLink,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignContent: 'start',
  alignItems: 'baseline',
  gap: `${space[4]} ${space[12]}`,
  blockSize: '100%',
  padding: space[16],
  border: hairline,
  borderRadius: vars.radius.block,
  overflowWrap: 'anywhere',
});

partStyle(`.${tag}:hover`, { borderColor: color.borderControl, background: color.surface });

export const name = componentStyle({ ...typeScale.h4, color: color.heading, fontWeight: 600 });

export const description = componentStyle({ ...typeScale.compact, gridColumn: '1 / -1', color: color.muted });
