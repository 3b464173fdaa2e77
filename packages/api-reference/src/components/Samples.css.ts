import { media, part, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';

const { color, space } = vars;

const beside = `screen and ${media.wide}`;

export const samples = part('api-samples', {
  display: 'flex',
  flexDirection: 'column',
  gap: space[16],
  '@media': { [beside]: { position: 'sticky', top: `calc(${vars.size.navbar} + ${space[16]})` } },
});

export const caption = part('api-samples-caption', {
  margin: `0 0 ${space[4]}`,
  color: color.muted,
  ...typeScale.caption,
  fontWeight: 500,
});

partStyle(`.${samples} .lectern-block`, { margin: 0 });
// Request and response fit in the window together, however long either is.
partStyle(`.${samples} .lectern-code`, {
  '@media': { screen: { maxHeight: `max(${rem(240)}, 50dvh - ${rem(128)})` } },
});
partStyle(`.${samples} > :only-child .lectern-code`, {
  '@media': { [beside]: { maxHeight: `calc(100dvh - ${rem(160)})` } },
});

// The end of a URL is the part that matters, so a request wraps where the column is too narrow for it.
export const request = part('api-request');

partStyle(`.${request} .lectern-code > code`, {
  '@media': { [beside]: { width: 'auto', whiteSpace: 'pre-wrap', wordBreak: 'break-all' } },
});
