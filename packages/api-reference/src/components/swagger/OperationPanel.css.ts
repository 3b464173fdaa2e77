import { keyframes } from '@vanilla-extract/css';
import {
  componentStyle,
  hairline,
  media,
  part,
  partStyle,
  rem,
  typeScale,
  vars,
} from '@lectern/theme/tokens';
import { caption, fieldRow, payload } from './swagger.css.ts';

const { color, space, radius } = vars;

const ROOM_FOR_TWO = 'api-panel (width >= 52rem)';

export const summary = componentStyle({
  margin: `0 0 ${space[16]}`,
  color: color.heading,
  ...typeScale.h3,
  fontWeight: 600,
  letterSpacing: '-0.01em',
});

export const waiting = componentStyle({ paddingBlock: space[24] });

export const panel = part('api-panel', { container: 'api-panel / inline-size' });

export const columns = componentStyle({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: `${space[16]} ${space[32]}`,
  alignItems: 'start',
  '@container': { [ROOM_FOR_TWO]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

export const request = componentStyle({ container: 'api-request / inline-size' });

export const outcome = componentStyle({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[16],
  '@container': {
    [ROOM_FOR_TWO]: {
      position: 'sticky',
      top: `var(--lectern-api-sticky-top, calc(${vars.size.navbar} + ${space[16]}))`,
    },
  },
});

export const notice = componentStyle({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space[8],
  marginBottom: space[12],
  ...caption,
  overflowWrap: 'anywhere',
  selectors: { '&[data-live]': { color: color.warning } },
});
partStyle(`.${notice} > *`, { flex: 'none' });
partStyle(`.${notice} > :nth-child(2)`, { flex: `1 1 ${rem(180)}` });

export const row = componentStyle({ ...fieldRow, alignItems: 'baseline' });
partStyle(`.${row} > label`, {
  color: color.heading,
  lineHeight: rem(20),
  fontWeight: 600,
  overflowWrap: 'anywhere',
});

export const note = componentStyle({ marginBlock: space[8], ...caption });

export const secret = componentStyle({});
partStyle(`.${secret}:not(:focus, :placeholder-shown)`, Object({ WebkitTextSecurity: 'disc' }));

export const actions = componentStyle({ display: 'flex', alignItems: 'end', gap: space[8] });
partStyle(`.${actions} > div`, { flex: 1, minWidth: 0 });
partStyle(`.${actions} label`, { display: 'block', marginBottom: space[4], ...caption });
partStyle(`.${actions} > button`, { flex: 'none', minWidth: rem(88) });

partStyle(`.${actions} > button[aria-disabled]`, { opacity: 0.6, cursor: 'progress' });

export const curl = componentStyle({ margin: 0 });
partStyle(`.${curl} > div`, { margin: 0 });
partStyle(`.${curl} pre`, { maxHeight: rem(186), overflowY: 'auto' });

export const statusLine = componentStyle({ display: 'flex', alignItems: 'center', gap: space[8] });
partStyle(`.${statusLine} > output`, { flex: 1, minWidth: 0 });

export const errors = componentStyle({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  color: color.danger,
  ...typeScale.caption,
});
partStyle(`.${errors} code`, { fontFamily: vars.font.mono, fontWeight: 600 });

export const reply = componentStyle({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[8],
});

// An error's body is mostly sentences, which should not run out of sight.
partStyle(`.${reply}[data-tone="danger"] > .${payload} .lectern-code > code`, {
  width: 'auto',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

// Room for the start of the body, so that sending brings that into view too.
export const status = componentStyle({ display: 'block', scrollMarginBottom: rem(200), ...caption });

const appear = keyframes({ from: { opacity: 0.85, translate: '0 -4px' } });

partStyle(`.${status} > span`, {
  display: 'flex',
  alignItems: 'baseline',
  gap: space[8],
  animation: `${appear} ${vars.motion.popup} ${vars.motion.easing}`,
});
partStyle(`.${status} > span > span`, { flex: 'none' });
partStyle(`.${status} > [data-empty]`, {
  justifyContent: 'center',
  padding: `${space[24]} ${space[16]}`,
  border: hairline,
  borderStyle: 'dashed',
  borderRadius: radius.block,
  animation: 'none',
  '@container': { [ROOM_FOR_TWO]: { paddingBlock: space[64] } },
  '@media': { [media.forcedColors]: { borderStyle: 'solid' } },
});

export const responses = componentStyle({ marginTop: space[24] });
partStyle(`.${responses} > div`, { marginBlock: `${space[4]} 0` });
