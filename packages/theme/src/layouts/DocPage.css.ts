import { componentStyle } from '../tokens/layered.ts';
import { media } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

const WITHOUT_SIDEBAR = 'main:first-child &';
/** A panel beside the page has taken the room for a third column. */
const NARROWED = '[data-narrowed] &';

export const columns = componentStyle({
  display: 'grid',
  gridTemplateColumns: `minmax(0, ${vars.size.article})`,
  columnGap: vars.space[48],
  selectors: {
    [WITHOUT_SIDEBAR]: { justifyContent: 'center' },
    [NARROWED]: { gridTemplateColumns: `minmax(0, ${vars.size.article})`, marginInlineEnd: 0 },
  },
  '@media': {
    [media.mobile]: { justifyContent: 'center' },
    [media.wide]: {
      gridTemplateColumns: `minmax(0, ${vars.size.article}) ${vars.size.toc}`,
      justifyContent: 'space-between',
      // The table of contents ends in line with the navbar, which leaves the article more room.
      marginInlineEnd: `calc(-1 * ${vars.space[24]})`,
    },
    print: { display: 'block', margin: 0 },
  },
});

export const fullWidth = componentStyle({
  selectors: {
    [WITHOUT_SIDEBAR]: {
      maxInlineSize: `calc(${vars.size.shell} - ${vars.size.sidebar})`,
      marginInline: 'auto',
    },
  },
});

export const top = componentStyle({
  display: 'flex',
  alignItems: 'start',
  gap: vars.space[16],
  marginBlockEnd: vars.space[12],
  ':empty': { display: 'none' },
});

export const breadcrumbs = componentStyle({ minInlineSize: 0, '@media': { print: { display: 'none' } } });

export const tocColumn = componentStyle({
  position: 'sticky',
  insetBlockStart: `calc(${vars.size.navbar} + ${vars.space[32]})`,
  alignSelf: 'start',
  maxBlockSize: `calc(100dvh - ${vars.size.navbar} - ${vars.space[64]})`,
  overflowY: 'auto',
  scrollbarWidth: 'thin',
  scrollbarColor: `${vars.color.border} transparent`,
  selectors: { [NARROWED]: { display: 'none' } },
  '@media': { [`${media.belowWide}, print`]: { display: 'none' } },
});

export const tocDisclosure = componentStyle({
  marginBlockEnd: vars.space[32],
  '@media': {
    [media.wide]: { selectors: { ':root:not([data-narrowed]) &': { display: 'none' } } },
    print: { display: 'none' },
  },
});

export const meta = componentStyle({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: `${vars.space[8]} ${vars.space[24]}`,
  marginBlockStart: vars.space[48],
});

export const pagination = componentStyle({
  marginBlockStart: vars.space[48],
  selectors: { [`${meta} + &`]: { marginBlockStart: vars.space[24] } },
});
