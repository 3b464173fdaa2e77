import { hairline, media, part, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';
import './shared.css.ts';

const { color, space } = vars;

export const fields = part('api-fields', typeScale.compact);

export const shape = part('api-shape', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[4],
  ...typeScale.compact,
});

export const field = part('api-field', { paddingBlock: space[12], borderTop: hairline });

export const head = part('api-field-head', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: space[8],
});

export const name = part('api-field-name', {
  minWidth: 0,
  color: color.heading,
  fontFamily: vars.font.mono,
  fontSize: rem(13),
  fontWeight: 600,
  textDecoration: 'none',
  overflowWrap: 'anywhere',
});

partStyle(`.${name}:hover`, { color: color.accent, textDecoration: 'underline 1px' });
partStyle(`.${field}:target > .${head} > .${name}`, {
  color: color.accent,
  background: color.accentSoft,
  boxShadow: `0 0 0 4px ${color.accentSoft}`,
});

export const required = part('api-required', { color: color.warning, ...typeScale.caption, fontWeight: 500 });

export const facts = part('api-facts', {
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${space[4]} ${space[16]}`,
  margin: 0,
  ...typeScale.caption,
});

partStyle(`.${facts} > div`, { display: 'flex', alignItems: 'baseline', gap: rem(6), minWidth: 0 });
partStyle(`.${facts} dt`, { flex: 'none', margin: 0, color: color.muted, fontWeight: 400 });
partStyle(`.${facts} dd`, { display: 'flex', flexWrap: 'wrap', gap: space[4], minWidth: 0, padding: 0 });
partStyle(`.${facts} code`, { paddingBlock: 0, fontSize: rem(12), overflowWrap: 'anywhere' });

export const nested = part('api-nested', { margin: 0 });

/** Hangs from the chevron, along a guide line. */
export const branch = part('api-branch', {
  marginBlockStart: space[4],
  marginInlineStart: space[4],
  paddingInlineStart: space[16],
  borderInlineStart: hairline,
  '@media': { [media.mobile]: { paddingInlineStart: rem(10) } },
});

partStyle(`.${branch} > .${fields}:first-child > :first-child`, { paddingTop: space[4], borderTop: 0 });
partStyle(`.${branch} > .${fields}:last-child > :last-child`, { paddingBottom: 0 });

export const note = part('api-note', { margin: 0, color: color.muted, ...typeScale.caption });

export const loading = part('api-fields-loading');

// Doubled, to outweigh the theme's placeholder whichever style sheet comes first.
partStyle(`.${loading}.${loading}`, { minHeight: space[48], padding: 0, placeItems: 'center start' });

export const choice = part('api-choice', {
  margin: 0,
  paddingBlock: space[8],
  color: color.heading,
  ...typeScale.caption,
  fontWeight: 600,
});

export const more = part('api-more', { margin: 0, paddingBlock: space[8], borderTop: hairline });

partStyle(`.${more} > .lectern-block`, { marginBlock: space[8] });
