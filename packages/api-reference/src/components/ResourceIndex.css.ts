import {
  colorTransition,
  hairline,
  media,
  part,
  partStyle,
  rem,
  typeScale,
  vars,
} from '@lectern/theme/tokens';
import './shared.css.ts';

const { space } = vars;

export const index = part('api-resources', { marginTop: space[16], columns: rem(288), columnGap: space[48] });

export const group = part('api-resource-group', { paddingBottom: space[24] });

partStyle(`.${group}:has(h3), .${group} li`, { breakInside: 'avoid' });
partStyle(`.${group} h3`, { margin: `0 0 ${space[8]}`, ...typeScale.navigation, letterSpacing: 0 });
partStyle(`.${group} li`, { borderTop: hairline });
partStyle(`.${group} a`, {
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: space[16],
  paddingBlock: space[8],
  ...typeScale.navigation,
  textDecoration: 'none',
  ...colorTransition,
  '@media': { [media.mobile]: { paddingBlock: space[12] } },
});
partStyle(`.${group} a:hover > :first-child`, { textDecoration: 'underline 1px' });
partStyle(`.${group} a > :last-child`, { flex: 'none', fontVariantNumeric: 'tabular-nums' });
