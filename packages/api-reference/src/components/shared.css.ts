import { colorTransition, iconMask, part, partStyle, rem, typeScale, vars } from '@lectern/theme/tokens';
import ChevronRight from 'lucide-react/icons/chevron-right';

const { color, space } = vars;

/** Text from a description, set tighter than prose. */
export const text = part('api-text', { minWidth: 0, ...typeScale.compact });

partStyle(`.${text} > *`, { marginBlock: space[8] });
partStyle(`.${text} li`, { marginBlock: space[4] });
partStyle(`.${text} > :first-child`, { marginTop: 0 });
partStyle(`.${text} > :last-child`, { marginBottom: 0 });

/** Takes the look of prose off a list and its items. */
export const plainList = part('api-list', { margin: 0, padding: 0, listStyle: 'none' });

partStyle(`:where(.${plainList} > li)`, { maxWidth: 'none', margin: 0, padding: 0 });

/** Code that is a name or a path, and needs no chip. */
export const bareCode = part('api-code', {
  padding: 0,
  background: 'none',
  fontSize: rem(13),
  overflowWrap: 'anywhere',
});

/** The `summary` of a disclosure, with a chevron. */
export const toggle = part('api-toggle', {
  display: 'flex',
  gap: space[4],
  borderRadius: vars.radius.chip,
  cursor: 'pointer',
  ...colorTransition,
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

export const muted = part('api-muted', { color: color.muted, ...typeScale.caption, fontWeight: 400 });
