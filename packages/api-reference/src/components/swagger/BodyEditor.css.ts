import { syntaxClasses } from '@lectern/theme/model';
import { componentStyle, media, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';
import { fold } from './swagger.css.ts';

const { color, space, radius, font } = vars;

export const editor = componentStyle({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
});
partStyle(`.${editor} > button`, { justifySelf: 'end', marginTop: space[8] });
// Reset shares the line below the editor, so that nothing moves when it appears.
partStyle(`.${editor} + .${fold}`, { marginTop: space[8] });
partStyle(`.${editor}:has(+ .${fold}) > button`, {
  position: 'absolute',
  top: '100%',
  insetInlineEnd: 0,
  zIndex: 1,
});

export const frame = componentStyle({
  maxHeight: rem(420),
  overflowY: 'auto',
  border: `1px solid ${color.borderControl}`,
  borderRadius: radius.block,
  background: color.surface,
  selectors: { '&:has(:focus-visible)': { outline: `2px solid ${color.accent}`, outlineOffset: -1 } },
});
partStyle(`.${frame} > div`, { position: 'relative' });

export const painted = componentStyle({ '@media': { [media.forcedColors]: { visibility: 'hidden' } } });

// Both layers must break their lines at the same places.
partStyle(`.${frame} .${painted}, .${frame} textarea`, {
  minHeight: rem(90),
  padding: space[12],
  color: color.heading,
  fontFamily: font.mono,
  ...typeScale.code,
  fontVariantLigatures: 'none',
  letterSpacing: 'normal',
  tabSize: 2,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  '@media': { [media.mobile]: { fontSize: rem(16) } },
});
partStyle(`.${frame} textarea`, {
  position: 'absolute',
  inset: 0,
  height: '100%',
  maxHeight: 'none',
  overflow: 'hidden',
  border: 0,
  outline: 0,
  background: 'none',
  resize: 'none',
  fieldSizing: 'fixed',
  WebkitTextFillColor: 'transparent',
  '@media': { [media.forcedColors]: { WebkitTextFillColor: 'currentColor' } },
});
partStyle(`.${frame} textarea::selection`, {
  background: `color-mix(in srgb, ${color.accent} 25%, transparent)`,
});

for (const [kind, tone] of [
  ['function', color.accent],
  ['string', color.success],
  ['number', color.warning],
] as const)
  partStyle(`.${painted} .${syntaxClasses[kind]}`, { color: tone });
