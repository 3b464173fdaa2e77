import { componentStyle, part, partStyle } from '../../../tokens/layered.ts';
import { hairline } from '../../../tokens/mixins.ts';
import { media, rem } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { besideRail, RAIL_WIDTH, WITH_RAIL, WITHOUT_RAIL, wrappingRow } from '../mixins.ts';
import { cover } from '../parts/Cover.css.ts';
import { title } from '../parts/entry.css.ts';

const { color, size, space } = vars;

const DOT = 9;
/** How far the date is below the top of the title, to share its baseline. */
const DATE_DROP = 9;
/** From the top of the date to the top of its dot. */
const DOT_DROP = 6;
const NARROW_INDENT = 24;

export const entry = part('blog-changelog-entry', {
  position: 'relative',
  paddingBlockEnd: space[48],
  '@media': {
    [WITHOUT_RAIL]: { paddingInlineStart: rem(NARROW_INDENT) },
    [WITH_RAIL]: { ...besideRail, paddingBlockEnd: space[64] },
  },
});

// The line runs from this entry's dot to the next one's.
partStyle(`.${entry}::before`, {
  content: '""',
  position: 'absolute',
  insetBlockStart: rem(DOT_DROP),
  insetInlineStart: rem((DOT - 1) / 2),
  blockSize: '100%',
  borderInlineStart: hairline,
  '@media': {
    [WITH_RAIL]: {
      insetBlockStart: rem(DATE_DROP + DOT_DROP),
      insetInlineStart: `calc(${RAIL_WIDTH} - ${rem((DOT + 1) / 2)})`,
    },
  },
});

const last = `.lectern-blog-entries > .${entry}:last-child`;
partStyle(last, { paddingBlockEnd: 0 });
partStyle(`${last}::before`, { maskImage: `linear-gradient(#000 calc(100% - ${space[64]}), transparent)` });

export const marker = componentStyle({
  ...wrappingRow,
  position: 'relative',
  alignItems: 'start',
  gap: space[12],
  marginBlockEnd: space[12],
  '@media': {
    [WITH_RAIL]: {
      position: 'sticky',
      flexDirection: 'column',
      insetBlockStart: `calc(${size.navbar} + ${space[32]})`,
      marginBlock: `${rem(DATE_DROP)} 0`,
      paddingInlineEnd: space[24],
    },
  },
});

// The tags' touch targets reach beyond the line of the date.
partStyle(`.${marker} > .lectern-tags`, { '@media': { [media.mobile]: { marginBlock: rem(-12) } } });

partStyle(`.${marker}::before`, {
  content: '""',
  position: 'absolute',
  insetBlockStart: rem(DOT_DROP),
  inlineSize: rem(DOT),
  blockSize: rem(DOT),
  border: `1px solid ${color.borderControl}`,
  borderRadius: '50%',
  background: color.canvas,
  boxShadow: `0 0 0 4px ${color.canvas}`,
  '@media': {
    [WITHOUT_RAIL]: { insetInlineStart: rem(-NARROW_INDENT) },
    [WITH_RAIL]: { insetInlineEnd: 0 },
  },
});

// The accent marks the latest entry, and the one that the address points to.
partStyle(`:is([data-first-page] > .${entry}:first-child, .${entry}:has(:target)) > .${marker}::before`, {
  borderColor: color.accent,
  background: color.accent,
  boxShadow: `0 0 0 4px ${color.accentSoft}`,
  '@media': { [media.forcedColors]: { background: 'Highlight' } },
});

export const body = componentStyle({ minInlineSize: 0 });

// A jump to the title shows its date too.
partStyle(`.${body} > .${title}`, { scrollMarginBlockStart: space[32] });
partStyle(`.${body} > .${cover}`, { marginBlock: `${space[16]} ${space[24]}` });
