import {
  colorTransition,
  iconMask,
  media,
  part,
  partStyle,
  rem,
  typeScale,
  vars,
} from '@lectern/theme/tokens';
import ChevronRight from 'lucide-react/icons/chevron-right';

const { color, space } = vars;

/** The `summary` of a disclosure, with a chevron. */
export const toggle = part('api-toggle', {
  display: 'flex',
  gap: space[4],
  borderRadius: vars.radius.chip,
  cursor: 'pointer',
  ...colorTransition,
  width: 'fit-content',
  marginInlineStart: rem(-3),
  paddingBlock: rem(2),
  paddingInlineEnd: space[4],
  color: color.accent,
  ...typeScale.caption,
  fontWeight: 500,
  '@media': { [media.mobile]: { paddingBlock: space[12], marginBlock: rem(-8) } },
});

partStyle(`.${toggle}::-webkit-details-marker`, { display: 'none' });
partStyle(`.${toggle}::before`, {
  ...iconMask(ChevronRight),
  height: '1lh',
  color: color.muted,
  transition: `rotate ${vars.motion.popup} ${vars.motion.easing}`,
});
partStyle(`.${toggle}:dir(rtl)::before`, { rotate: '180deg' });
partStyle(`[open] > summary.${toggle}::before`, { rotate: '90deg' });
partStyle(`.${toggle}:hover::before`, { color: color.accent });
partStyle(`details:has(> .${toggle})::details-content`, {
  '@media': { print: { contentVisibility: 'visible' } },
});
