import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { media, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { WITHOUT_RAIL } from '../mixins.ts';

const { size, space } = vars;

// As wide as a post with its table of contents, and placed the same, so that their titles start in line.
export const page = componentStyle({
  display: 'grid',
  gridTemplateColumns: `minmax(0, calc(${size.article} + ${space[48]} + ${size.toc}))`,
  justifyContent: 'center',
  '@media': {
    [media.wide]: { marginInlineEnd: `calc(-1 * ${space[24]})` },
    print: { display: 'block', margin: 0 },
  },
});

export const header = part('blog-header', {
  marginBlockEnd: space[48],
  borderBlockEnd: hairline,
  '@media': { [WITHOUT_RAIL]: { marginBlockEnd: space[32] } },
});

export const breadcrumbs = componentStyle({ marginBlockEnd: space[12] });

export const masthead = componentStyle({
  display: 'flex',
  alignItems: 'start',
  gap: `${space[16]} ${space[24]}`,
  marginBlockEnd: space[32],
  '@media': { [WITHOUT_RAIL]: { flexDirection: 'column', marginBlockEnd: space[24] } },
});

export const words = componentStyle({ display: 'grid', flex: 1, gap: space[8], minInlineSize: 0 });

partStyle(`.${words} .lectern-page-header`, { margin: 0 });

export const about = componentStyle({
  ...typeScale.body,
  maxInlineSize: size.paragraph,
  margin: 0,
  overflowWrap: 'anywhere',
});

export const feed = part('blog-feed', { flex: 'none', marginBlockStart: space[4] });

partStyle(`a.${feed}`, { '@media': { print: { display: 'none' } } });
