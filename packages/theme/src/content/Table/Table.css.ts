import { layerStyle, part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { prose } from '../Prose/Prose.css.ts';

export const table = part('table', { position: 'relative' });

partStyle(`.${table} > table`, { display: 'table', width: '100%', margin: 0 });

// Tables written as HTML get the same look.
const anyTable = `:is(.${prose}, .${table})`;

layerStyle('prose', `${anyTable} table`, {
  borderCollapse: 'collapse',
  ...typeScale.compact,
  fontVariantNumeric: 'tabular-nums',
});
layerStyle('prose', `${anyTable} :is(th, td)`, {
  padding: `${vars.space[8]} ${vars.space[12]}`,
  borderBottom: hairline,
  verticalAlign: 'baseline',
});
layerStyle('prose', `${anyTable} th`, { color: vars.color.heading, fontWeight: 600 });
layerStyle('prose', `${anyTable} th:not([align])`, { textAlign: 'start' });
layerStyle('prose', `${anyTable} thead th`, { ...typeScale.caption, verticalAlign: 'bottom' });
layerStyle('prose', `${anyTable} tr > :first-child`, { paddingInlineStart: 0 });
layerStyle('prose', `${anyTable} tr > :last-child`, { paddingInlineEnd: 0 });
layerStyle('prose', `${anyTable} tr`, { breakInside: 'avoid' });
// A flag broken at its hyphens reads as two. Long snippets still wrap.
layerStyle('prose', `${anyTable} :is(th, td) > code`, {
  '@media': {
    screen: {
      display: 'inline-block',
      width: 'max-content',
      maxWidth: rem(288),
      paddingBlock: 0,
      lineHeight: rem(20),
    },
  },
});
