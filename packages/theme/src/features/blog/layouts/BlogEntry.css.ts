import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { besideRail, plainLink, RAIL_WIDTH, WITH_RAIL, WITHOUT_RAIL } from '../mixins.ts';
import { cover } from '../parts/Cover.css.ts';
import { dateline } from '../parts/Dateline.css.ts';

const { color, size, space } = vars;

export const entry = part('blog-entry', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  rowGap: space[8],
  '@media': { [WITH_RAIL]: besideRail },
});

// Not `+`: an override may wrap each entry, or put something between two.
partStyle(`.lectern-blog-entries > :not(:first-child):is(.${entry}, :has(.${entry}))`, {
  marginBlockStart: space[32],
  paddingBlockStart: space[32],
  borderBlockStart: hairline,
  '@media': { [WITH_RAIL]: { marginBlockStart: rem(40), paddingBlockStart: rem(40) } },
});

partStyle(`.${entry} > .${dateline}`, {
  // On the baseline of the title.
  '@media': { [WITH_RAIL]: { flexDirection: 'column', alignItems: 'start', paddingBlockStart: rem(9) } },
});

export const body = componentStyle({ '@media': { [WITH_RAIL]: { gridColumn: 2 } } });

// The picture is above the title, or beside the text where there is room for both.
partStyle(`.${entry} > .${cover}`, {
  '@media': {
    [WITHOUT_RAIL]: { order: -1, marginBlockEnd: space[12] },
    [`${WITH_RAIL} and ${media.mobile}`]: { gridArea: '1 / 2', marginBlockEnd: space[12] },
    [media.desktop]: { marginBlockStart: space[4] },
  },
});
partStyle(`.${entry}:has(> .${cover})`, {
  '@media': { [media.desktop]: { gridTemplateColumns: `${RAIL_WIDTH} minmax(0, 1fr) ${size.toc}` } },
});

export const more = part('blog-read-more', {
  ...plainLink,
  ...typeScale.navigation,
  display: 'flex',
  alignItems: 'center',
  gap: space[4],
  inlineSize: 'fit-content',
  minBlockSize: rem(24),
  marginBlock: `${space[12]} ${rem(-4)}`,
  color: color.accent,
  fontWeight: 500,
  '@media': { [media.mobile]: { minBlockSize: size.touch, marginBlock: `0 ${rem(-12)}` } },
});

partStyle(`.${more}:hover`, { color: color.accentHover });
