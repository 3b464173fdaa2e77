import { part, partStyle } from '../tokens/layered.ts';
import { colorTransition, hairline } from '../tokens/mixins.ts';
import { media, rem, typeScale } from '../tokens/scales.ts';
import { vars } from '../tokens/vars.css.ts';

export const button = part('button', {
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: vars.space[8],
  minHeight: vars.size.control,
  padding: `${rem(4)} ${vars.space[12]}`,
  border: hairline,
  borderRadius: vars.radius.control,
  background: vars.color.canvas,
  color: vars.color.heading,
  ...typeScale.navigation,
  fontWeight: 500,
  textDecoration: 'none',
  verticalAlign: 'middle',
  cursor: 'pointer',
  ...colorTransition,
  '@media': { [media.mobile]: { minHeight: vars.size.touch, paddingInline: vars.space[16] } },
});

const filled = `.${button}:where([data-variant="filled"])`;
const hovered = ':where(:hover:not(:disabled))';

partStyle(`.${button}${hovered}`, { background: vars.color.fill });
partStyle(filled, {
  borderColor: 'transparent',
  background: vars.color.accent,
  color: vars.color.onAccent,
  printColorAdjust: 'exact',
});
partStyle(`${filled}${hovered}`, { background: vars.color.accentHover });
partStyle(`.${button}:disabled`, { opacity: 0.5, cursor: 'not-allowed' });
partStyle(`.${button} > svg`, { flex: 'none' });
// MDX makes a paragraph of a label that stands on a line of its own.
partStyle(`.${button} > p`, { margin: 0 });
