import { hairline, media, part, partStyle, rem, tones, typeScale, vars } from '@lectern/theme/tokens';
import { field, fields, shape } from './FieldList.css.ts';
import { text } from './shared.css.ts';

const { color, space, radius } = vars;

export const operation = part('api-operation', {
  marginTop: space[48],
  paddingTop: space[48],
  borderTop: hairline,
  '@media': { [media.mobile]: { marginTop: space[32], paddingTop: space[32] } },
});

partStyle(`.${operation} > :first-child`, { marginTop: 0 });

export const bar = part('api-operation-bar', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[8]} ${space[12]}`,
});

export const tryIt = part('api-operation-try', {
  '@media': { '(width >= 640px)': { marginInlineStart: 'auto' } },
});

export const endpoint = part('api-endpoint', {
  display: 'flex',
  alignItems: 'center',
  gap: space[8],
  minWidth: 0,
});

// The theme's code block, reduced to its text and its copy button.
partStyle(`.${endpoint} .lectern-code-block`, {
  display: 'flex',
  alignItems: 'center',
  gap: space[4],
  margin: 0,
  border: 0,
  background: 'none',
  color: color.heading,
});
partStyle(`.${endpoint} .lectern-code`, {
  padding: 0,
  borderRadius: 0,
  fontSize: rem(14),
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});
partStyle(`.${endpoint} .lectern-code-block > .lectern-code > code`, { width: 'auto', padding: 0 });
partStyle(`.${endpoint} .lectern-code-copy`, {
  position: 'relative',
  inset: 0,
  // Its touch target reaches this far past it.
  marginInlineEnd: rem(6),
  flex: 'none',
  background: 'none',
  boxShadow: 'none',
});

export const columns = part('api-columns', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${space[32]} ${rem(40)}`,
  marginTop: space[16],
  '@media': {
    [`screen and ${media.wide}`]: {
      gridTemplateColumns: `minmax(0, 1fr) clamp(${rem(400)}, 46%, ${rem(480)})`,
    },
  },
});

export const details = part('api-details', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[16],
});

partStyle(`.${details} > .${text}`, typeScale.body);

export const section = part('api-section', { marginTop: space[8] });

export const sectionHead = part('api-section-head', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: space[8],
  marginBottom: space[8],
});

partStyle(`.${sectionHead} > :is(h3, h5)`, { margin: 0, ...typeScale.h4, letterSpacing: 0 });
partStyle(`.${section} > .${shape}:not(:empty)`, { marginBottom: space[12] });
partStyle(`.${section} > .${fields}:last-child > .${field}:last-child`, { paddingBottom: 0 });

export const security = part('api-security', { margin: 0, ...typeScale.compact });

export const response = part('api-response', { margin: 0, borderTop: hairline, ...typeScale.compact });

export const responseHead = part('api-response-head', {
  display: 'flex',
  gap: space[8],
  paddingBlock: rem(11),
  outlineOffset: -2,
});

// A status with nothing to open keeps in line with those that have a chevron.
partStyle(`div.${responseHead}`, { paddingInlineStart: space[24] });

export const status = part('api-status', {
  flex: 'none',
  color: color.heading,
  fontFamily: vars.font.mono,
  fontSize: rem(13),
  fontWeight: 600,
});

for (const [first, tone] of [
  ['2', 'success'],
  ['3', 'accent'],
  ['4', 'danger'],
  ['5', 'danger'],
] as const)
  partStyle(`.${status}[data-status^="${first}"]`, { color: tones[tone].color });

export const responseBody = part('api-response-body', {
  paddingInlineStart: space[24],
  '@media': { [media.mobile]: { paddingInlineStart: space[12] } },
});

partStyle(`.${responseBody} > :is(.${text}, .${shape}:not(:empty))`, { marginBottom: space[12] });

export const bodyLabel = part('api-body-label', { margin: `0 0 ${space[8]}` });

export const callback = part('api-callback', {
  marginTop: space[8],
  padding: space[16],
  border: hairline,
  borderRadius: radius.block,
});

partStyle(`.${callback} > :first-child`, { marginTop: 0 });
partStyle(`.${callback} .${columns}`, { gridTemplateColumns: 'minmax(0, 1fr)' });
