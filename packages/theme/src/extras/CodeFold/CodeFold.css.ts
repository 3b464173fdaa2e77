import ChevronDown from 'lucide-react/icons/chevron-down';
import { FOLDED_LINES } from '../../model/codeMarks.ts';
import { iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius } = vars;

export const fold = part('code-fold', {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space[8],
  width: '100%',
  minHeight: rem(40),
  border: 0,
  borderTop: hairline,
  borderRadius: `0 0 ${radius.block} ${radius.block}`,
  outlineOffset: -2,
  background: 'none',
  color: color.muted,
  ...typeScale.caption,
  fontWeight: 500,
  cursor: 'pointer',
  ...colorTransition,
  '@media': {
    [media.mobile]: { minHeight: vars.size.touch },
    [`${media.noScript}, print`]: { display: 'none' },
  },
});

const closed = `.${fold}[aria-expanded="false"]`;

partStyle(`.${fold}:hover`, { color: color.heading });
partStyle(`.${fold}::after`, iconMask(ChevronDown));
partStyle(`.${fold}[aria-expanded="true"]::after`, { rotate: '180deg' });
partStyle(`${closed}::before`, {
  content: '""',
  position: 'absolute',
  inset: 'auto 0 calc(100% + 1px)',
  height: space[32],
  background: `linear-gradient(transparent, ${color.surface})`,
  pointerEvents: 'none',
});
partStyle(`.lectern-code:has(~ ${closed})`, {
  '@media': {
    'screen and (scripting: enabled)': {
      maxHeight: `calc(${FOLDED_LINES}lh + ${space[32]})`,
      overflowY: 'hidden',
    },
  },
});
