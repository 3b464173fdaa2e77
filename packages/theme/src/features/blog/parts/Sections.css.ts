import { part, partStyle } from '../../../tokens/layered.ts';
import { media, typeScale } from '../../../tokens/scales.ts';
import { vars } from '../../../tokens/vars.css.ts';
import { plainLink, WITH_RAIL, wrappingRow } from '../mixins.ts';

const { color, size, space } = vars;

export const sections = part('blog-sections', {
  ...wrappingRow,
  ...typeScale.navigation,
  columnGap: space[16],
  // The current link's marker lies on the header's hairline.
  marginBlock: `calc(-1 * ${space[8]}) -1px`,
  color: color.muted,
  fontWeight: 500,
  '@media': { [WITH_RAIL]: { columnGap: space[24] }, print: { display: 'none' } },
});

partStyle(`.${sections} a`, {
  ...plainLink,
  display: 'grid',
  placeItems: 'center',
  minBlockSize: size.touch,
  borderBlockEnd: '2px solid transparent',
  borderRadius: 0,
  '@media': {
    [media.mobile]: { minInlineSize: size.touch },
    [media.forcedColors]: { borderColor: 'Canvas' },
  },
});
partStyle(`.${sections} a:hover`, { color: color.heading });
partStyle(`.${sections} a[aria-current]`, {
  borderColor: color.accent,
  color: color.accent,
  '@media': { [media.forcedColors]: { borderColor: 'Highlight' } },
});
