import { media, part, partStyle, rem, vars } from '@lectern/theme/tokens';

const { space } = vars;

const beside = `screen and ${media.wide}`;

export const samples = part('api-samples', {
  display: 'flex',
  flexDirection: 'column',
  gap: space[16],
  '@media': { [beside]: { position: 'sticky', top: `calc(${vars.size.navbar} + ${space[16]})` } },
});

export const caption = part('api-samples-caption');

partStyle(`.${samples} .lectern-block`, { margin: 0 });
// Request and response fit in the window together, however long either is.
partStyle(`.${samples} .lectern-code`, {
  '@media': { screen: { maxHeight: `max(${rem(240)}, 50dvh - ${rem(128)})` } },
});
partStyle(`.${samples} > :only-child .lectern-code`, {
  '@media': { [beside]: { maxHeight: `calc(100dvh - ${rem(160)})` } },
});

export const request = part('api-request');

/** Holds the place of a sample that is being fetched. */
export const pending = part('api-sample-pending', { minHeight: rem(160) });

partStyle(`.${pending} > .lectern-lazy-part`, { padding: space[16], border: 0 });
