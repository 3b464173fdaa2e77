import {
  colorTransition,
  componentStyle,
  hairline,
  iconMask,
  media,
  part,
  partStyle,
  rem,
  typeScale,
  vars,
} from '@lectern/theme/tokens';
import ChevronDown from 'lucide-react/icons/chevron-down';
import Search from 'lucide-react/icons/search';

const { color, space, radius } = vars;

export const filter = componentStyle({
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[8]} ${space[16]}`,
  marginBottom: space[24],
  color: color.muted,
  ...typeScale.caption,
});
partStyle(`.${filter}::before`, {
  ...iconMask(Search),
  position: 'absolute',
  top: `calc((${vars.size.control} - ${rem(16)}) / 2)`,
  insetInlineStart: rem(10),
  pointerEvents: 'none',
  '@media': { [media.mobile]: { top: `calc((${vars.size.touch} - ${rem(16)}) / 2)` } },
});
partStyle(`.${filter} > input`, {
  flex: `0 1 ${rem(360)}`,
  paddingInlineStart: space[32],
  fontFamily: 'inherit',
});

/** An element that comes after a shown one of its kind. */
const later = (name: string) => `.${name}:not([hidden]) ~ .${name}`;

export const group = componentStyle({});
partStyle(later(group), { marginTop: space[48] });

export const groupTitle = componentStyle({
  maxWidth: 'none',
  margin: `0 0 ${space[16]}`,
  paddingBottom: space[8],
  borderBottom: hairline,
  color: color.muted,
  ...typeScale.caption,
  fontWeight: 600,
});

export const resource = part('api-explorer-resource', { container: 'api-resource / inline-size' });
partStyle(later(resource), { marginTop: space[32] });
partStyle(`.${resource} > h3`, {
  margin: 0,
  color: color.heading,
  ...typeScale.h3,
  fontWeight: 600,
  letterSpacing: '-0.01em',
});
partStyle(`.${resource} > .renderedMarkdown`, { marginTop: space[4], color: color.muted });

export const rows = componentStyle({ marginTop: space[12], border: hairline, borderRadius: radius.block });

export const row = part('api-explorer-operation');
partStyle(later(row), { borderTop: hairline });
partStyle(`.${row} > h4`, { margin: 0, font: 'inherit', letterSpacing: 0, textWrap: 'wrap' });

const inner = `calc(${radius.block} - 1px)`;

export const toggle = componentStyle({
  display: 'grid',
  gridTemplateColumns: `${rem(64)} minmax(0, 1fr) auto`,
  gap: `0 ${space[12]}`,
  alignItems: 'baseline',
  width: '100%',
  padding: `${rem(9)} ${space[12]}`,
  border: 0,
  outlineOffset: -2,
  background: 'none',
  color: color.muted,
  textAlign: 'start',
  cursor: 'pointer',
  ...colorTransition,
  selectors: {
    '&:hover, &[aria-expanded="true"]': { background: color.surface },
    '&[aria-expanded="true"]::after': { rotate: '180deg' },
    [`.${row}:nth-child(1 of :not([hidden])) &`]: { borderTopLeftRadius: inner, borderTopRightRadius: inner },
    [`.${row}:nth-last-child(1 of :not([hidden])) &[aria-expanded="false"]`]: {
      borderBottomLeftRadius: inner,
      borderBottomRightRadius: inner,
    },
  },
  '@media': { [media.mobile]: { minHeight: vars.size.touch } },
  '@container': {
    'api-resource (width >= 40rem)': {
      gridTemplateColumns: `${rem(64)} minmax(0, auto) minmax(25%, 1fr) auto`,
    },
  },
});
partStyle(`.${toggle}::after`, {
  ...iconMask(ChevronDown),
  gridArea: '1 / -2',
  alignSelf: 'start',
  marginTop: rem(3),
  transition: `rotate ${vars.motion.popup} ${vars.motion.easing}`,
});
partStyle(`.${toggle} > :first-child`, { paddingInline: 0, textAlign: 'center' });

export const path = componentStyle({
  color: color.heading,
  fontFamily: vars.font.mono,
  ...typeScale.code,
  overflowWrap: 'anywhere',
});

export const gist = componentStyle({
  gridColumn: 2,
  ...typeScale.caption,
  '@container': { 'api-resource (width >= 40rem)': { gridColumn: 3, textAlign: 'end' } },
});

export const body = componentStyle({
  padding: space[16],
  borderTop: hairline,
  '@media': { [media.mobile]: { paddingInline: space[12] } },
});
partStyle(`.${body} > .renderedMarkdown`, { marginBottom: space[16] });
