import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, focusRing, hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space } = vars;

const columnsFrom = (px: number) => `repeat(auto-fill, minmax(min(${rem(px)}, 100%), 1fr))`;

export const cards = part('cards', {
  display: 'grid',
  gridTemplateColumns: columnsFrom(216),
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
  gap: space[12],
  color: color.heading,
  ...typeScale.h4,
  fontWeight: 600,
});

export const icon = part('card-icon', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: rem(20),
  height: '1lh',
  color: color.muted,
  ...colorTransition,
});

export const title = part('card-title', {
  minWidth: 0,
  outline: 0,
  color: 'inherit',
  textDecoration: 'none',
});

export const body = part('card-body', { color: color.muted, ...typeScale.compact });

partStyle(`.${cards} > .${card}`, { margin: 0 });
partStyle(`.${icon} :is(span, svg, img)`, { width: rem(20), height: rem(20) });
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

const hovered = `.${card}:has(a.${title}:hover)`;
partStyle(hovered, { borderColor: color.borderControl, background: color.surface });
partStyle(`${hovered} .${icon}`, { color: color.accent });

// Icons with a name and nothing more, such as frameworks, pack tighter.
const marks = `.${cards}:has(.${icon}):not(:has(.${body}))`;
partStyle(marks, { gridTemplateColumns: columnsFrom(140), gap: space[8] });
partStyle(`${marks} .${card}`, { justifyContent: 'center', padding: space[12] });
partStyle(`${marks} .${header}`, { alignItems: 'center', ...typeScale.navigation, fontWeight: 500 });
