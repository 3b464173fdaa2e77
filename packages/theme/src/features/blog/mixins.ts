import { colorTransition } from '../../tokens/mixins.ts';
import { media, rem } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

/** From this width, dates have a column of their own. */
export const WITH_RAIL = '(width >= 768px)';
export const WITHOUT_RAIL = '(width < 768px)';

export const RAIL_WIDTH = rem(176);

export const besideRail = {
  display: 'grid',
  gridTemplateColumns: `${RAIL_WIDTH} minmax(0, 1fr)`,
  columnGap: vars.space[32],
  alignItems: 'start',
};

export const plainLink = {
  ...colorTransition,
  borderRadius: vars.radius.chip,
  color: 'inherit',
  textDecoration: 'none',
};

export const touchTarget = { '@media': { [media.mobile]: { minBlockSize: vars.size.touch } } };

export const wrappingRow = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' } as const;
