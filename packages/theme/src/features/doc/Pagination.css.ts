import { componentStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const TWO_COLUMNS = '(width >= 480px)';

export const pagination = componentStyle({
  display: 'grid',
  gap: vars.space[16],
  '@media': { [TWO_COLUMNS]: { gridTemplateColumns: '1fr 1fr' }, print: { display: 'none' } },
});

export const card = componentStyle({
  ...colorTransition,
  ...typeScale.h4,
  display: 'flex',
  flexDirection: 'column',
  gap: vars.space[4],
  padding: vars.space[16],
  border: hairline,
  borderRadius: vars.radius.block,
  color: vars.color.heading,
  fontWeight: 600,
  textDecoration: 'none',
  overflowWrap: 'anywhere',
  selectors: {
    '&:hover': { borderColor: vars.color.borderControl, backgroundColor: vars.color.surface },
    '&[rel="next"]': { gridColumnEnd: -1, alignItems: 'end', textAlign: 'end' },
  },
});

export const direction = componentStyle({
  ...typeScale.caption,
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[4],
  color: vars.color.muted,
  fontWeight: 400,
});
