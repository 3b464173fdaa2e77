import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline, visuallyHidden } from '../../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { RAIL_WIDTH, WITH_RAIL, WITHOUT_RAIL } from '../mixins.ts';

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

// In line with the entries' text.
partStyle(`.${page} > .lectern-pagination`, {
  '@media': { [WITH_RAIL]: { marginInlineStart: `calc(${RAIL_WIDTH} + ${space[32]})` } },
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
  '@media': { [WITHOUT_RAIL]: { position: 'relative', flexDirection: 'column', marginBlockEnd: space[24] } },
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

// On a narrow screen it is an icon at the end of the first line.
partStyle(`a.${feed}`, {
  '@media': {
    [WITHOUT_RAIL]: {
      position: 'absolute',
      insetInlineEnd: 0,
      inlineSize: size.touch,
      marginBlockStart: rem(-4),
      padding: 0,
    },
    print: { display: 'none' },
  },
});
partStyle(`.${feed} > span`, { '@media': { [WITHOUT_RAIL]: visuallyHidden } });
partStyle(`.${masthead}:has(> .${feed}) h1`, {
  '@media': { [WITHOUT_RAIL]: { paddingInlineEnd: `calc(${size.touch} + ${space[12]})` } },
});
