import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, focusRing, hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space } = vars;

const WIDTH = '--lectern-card-width';

export const cards = part('cards', {
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fill, minmax(min(var(${WIDTH}, ${rem(216)}), 100%), 1fr))`,
  gap: space[16],
});

export const card = part('card', {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  gap: space[4],
  minWidth: 0,
  padding: space[16],
  border: hairline,
  borderRadius: vars.radius.block,
  breakInside: 'avoid',
  ...colorTransition,
});

export const header = part('card-header', {
  display: 'flex',
  alignItems: 'center',
  gap: space[12],
  color: color.heading,
  ...typeScale.h4,
  fontWeight: 600,
});

export const icon = part('card-icon');

export const title = part('card-title', {
  minWidth: 0,
  outline: 0,
  color: 'inherit',
  textDecoration: 'none',
});

export const body = part('card-body', { color: color.muted, ...typeScale.compact });

partStyle(`.${cards} > .${card}`, { margin: 0 });
partStyle(`.${icon} :is(svg, img)`, { width: rem(20), height: rem(20) });
partStyle(`.${header}:has(.${icon}) + *`, { marginTop: space[4] });
partStyle(`.${icon} > span`, { display: 'flex' });
partStyle(`.${body} > p + p`, { marginTop: space[8] });
partStyle(`.${body} > p`, { marginBottom: 0 });

// The title's link covers the card, which leaves the description free to hold links of its own.
partStyle(`a.${title}::after`, {
  content: '""',
  position: 'absolute',
  inset: -1,
  borderRadius: vars.radius.block,
});
partStyle(`a.${title}:focus-visible::after`, focusRing);
partStyle(`.${body} a`, { position: 'relative' });

partStyle(`.${card}:has(a.${title}:hover)`, { borderColor: color.accent, background: color.surface });

// Icons with a name and nothing more, such as frameworks, are large marks that pack tighter.
const marks = `.${cards}:has(.${icon}):not(:has(.${body}))`;
partStyle(marks, { vars: { [WIDTH]: rem(128) }, gap: space[8] });
partStyle(`${marks} .${header}`, {
  flexDirection: 'column',
  ...typeScale.navigation,
  fontWeight: 500,
  textAlign: 'center',
});
partStyle(`${marks} .${icon}`, { background: 'none', color: 'inherit' });
partStyle(`${marks} .${icon} :is(svg, img)`, { width: rem(36), height: rem(36) });
