import { part, partStyle, rem, vars } from '@lectern/theme/tokens';

const { color, space } = vars;

export const endpoint = part('api-endpoint', {
  display: 'flex',
  alignItems: 'center',
  gap: space[8],
  minWidth: 0,
});

// The theme's code block, reduced to its text and its copy button.
partStyle(`.${endpoint} .lectern-code-block`, {
  display: 'flex',
  alignItems: 'center',
  gap: space[4],
  margin: 0,
  border: 0,
  background: 'none',
  color: color.heading,
});
partStyle(`.${endpoint} .lectern-code`, {
  padding: 0,
  borderRadius: 0,
  fontSize: rem(14),
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});
partStyle(`.${endpoint} .lectern-code-block > .lectern-code > code`, { width: 'auto', padding: 0 });
partStyle(`.${endpoint} .lectern-code-copy`, {
  position: 'relative',
  inset: 0,
  // Its touch target reaches this far past it.
  marginInlineEnd: rem(6),
  flex: 'none',
  background: 'none',
  boxShadow: 'none',
});
