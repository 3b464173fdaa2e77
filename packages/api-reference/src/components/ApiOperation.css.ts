import { hairline, media, part, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';
import { field, fields, shape } from './FieldList.css.ts';
import { samples } from './Samples.css.ts';
import { text } from './shared.css.ts';

const { space, radius } = vars;

export const operation = part('api-operation', {
  marginTop: space[48],
  paddingTop: space[48],
  borderTop: hairline,
  '@media': { [media.mobile]: { marginTop: space[32], paddingTop: space[32] } },
});

partStyle(`.${operation}:first-child`, { marginTop: 0, paddingTop: 0, borderTop: 0 });
partStyle(`.${operation} > :first-child`, { marginTop: 0 });

/** An operation under the page's own title. A link to it shows that title too. */
export const wholePage = part('api-operation-page', {
  marginTop: `calc(-1 * ${space[8]})`,
  scrollMarginTop: '100vh',
});

export const bar = part('api-operation-bar', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[8]} ${space[12]}`,
});

export const tryIt = part('api-operation-try', {
  '@media': { '(width >= 640px)': { marginInlineStart: 'auto' } },
});

export const columns = part('api-columns', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  columnGap: rem(40),
  marginTop: space[16],
  '@media': {
    [`screen and ${media.wide}`]: {
      gridTemplateColumns: `minmax(0, 1fr) clamp(${rem(400)}, 46%, ${rem(480)})`,
      gridTemplateRows: 'auto 1fr',
    },
  },
});

// A panel beside the page may have taken the room for the samples' column.
const WITH_ROOM = ':where(:root:not([data-narrowed]))';
partStyle(`[data-narrowed] .${columns}`, { gridTemplate: 'none / minmax(0, 1fr)' });

export const details = part('api-details', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[16],
});

/** The responses. They follow the samples in one column, and stand beside them in two. */
export const outcome = part('api-outcome', { minWidth: 0 });

partStyle(`.${columns} > :not(:empty) ~ :not(:empty)`, { marginTop: space[24] });
partStyle(`.${outcome} > * + .lectern-api-section`, { marginTop: space[24] });
partStyle(`.${outcome} > :first-child`, { marginTop: 0 });
partStyle(`${WITH_ROOM} :not(.lectern-api-callback) > .${columns} > .${samples}:not(:empty)`, {
  '@media': { [`screen and ${media.wide}`]: { gridArea: '1 / 2 / span 2', marginTop: 0 } },
});
partStyle(`${WITH_ROOM} :not(.lectern-api-callback) > .${columns} > .${details}:empty ~ .${outcome}`, {
  '@media': { [`screen and ${media.wide}`]: { marginTop: 0 } },
});
partStyle(`.${details} > .${text}`, typeScale.body);
partStyle(`.${details} > .${text} > :is(h2, h3)`, { ...typeScale.h4, letterSpacing: 0 });
partStyle(`.${details} > .${text} > * + :is(h2, h3)`, { marginTop: space[24] });

export const section = part('api-section', { marginTop: space[8] });

export const sectionHead = part('api-section-head', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: space[8],
  marginBottom: space[8],
});

partStyle(`.${sectionHead} > :is(h2, h3, h5)`, { margin: 0, ...typeScale.h4, letterSpacing: 0 });
partStyle(`.${section} > .${shape}:not(:empty)`, { marginBottom: space[12] });
partStyle(`.${section} > .${fields}:last-child > .${field}:last-child`, { paddingBottom: 0 });

export const security = part('api-security', { margin: 0, ...typeScale.compact });

partStyle(`.${security} > strong`, { marginInlineEnd: space[4] });

export const callback = part('api-callback', {
  marginTop: space[8],
  padding: space[16],
  border: hairline,
  borderRadius: radius.block,
});

partStyle(`.${callback} > :first-child`, { marginTop: 0 });
partStyle(`.${callback} .${columns}`, { gridTemplateColumns: 'minmax(0, 1fr)' });
partStyle(`.${callback} .${samples}`, { position: 'static' });
