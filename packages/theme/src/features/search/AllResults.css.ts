import Search from 'lucide-react/icons/search';
import { bareList } from '../../primitives/mixins.ts';
import { iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { focusRing, hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space } = vars;

const control = {
  blockSize: vars.size.touch,
  paddingInline: space[12],
  border: `1px solid ${color.borderControl}`,
  borderRadius: vars.radius.control,
  backgroundColor: color.surface,
};

export const form = componentStyle({ display: 'flex', flexWrap: 'wrap', gap: space[8] });

export const box = componentStyle({
  ...control,
  display: 'flex',
  alignItems: 'center',
  flex: `1 1 ${rem(200)}`,
  minInlineSize: 0,
  gap: space[8],
  color: color.muted,
  ':focus-within': focusRing,
});
partStyle(`.${box}::before`, iconMask(Search));
partStyle(`.${box} input`, {
  flex: 1,
  minInlineSize: 0,
  blockSize: '100%',
  padding: 0,
  border: 0,
  background: 'none',
  color: color.heading,
  outline: 'none',
});
partStyle(`.${box} input::placeholder`, { color: color.muted, opacity: 1 });
partStyle(`.${box} input::-webkit-search-cancel-button`, { display: 'none' });

export const version = componentStyle({ ...control, color: color.heading });

export const status = componentStyle({
  ...typeScale.compact,
  display: 'flex',
  alignItems: 'center',
  minBlockSize: rem(22),
  marginBlock: space[16],
  color: color.muted,
});

export const results = componentStyle({ ...bareList, marginBlockEnd: space[24] });

export const result = componentStyle({
  ...typeScale.compact,
  paddingBlock: space[16],
  borderBlockStart: hairline,
  overflowWrap: 'anywhere',
});
partStyle(`.${result} a`, { borderRadius: 2, color: color.heading, textDecoration: 'none' });
partStyle(`.${result} a:hover`, { color: color.accent, textDecoration: 'underline', textUnderlineOffset: 3 });

export const trail = componentStyle({ ...typeScale.caption, margin: 0, color: color.muted });

export const title = componentStyle({
  ...typeScale.h3,
  margin: 0,
  fontWeight: 600,
  letterSpacing: '-0.01em',
});

export const excerpt = componentStyle({
  maxInlineSize: vars.size.paragraph,
  margin: 0,
  color: color.muted,
  fontWeight: 400,
});

export const section = componentStyle({
  marginBlockStart: space[12],
  paddingInlineStart: space[12],
  borderInlineStart: hairline,
  fontWeight: 500,
});
