import { part, partStyle } from '../../tokens/layered.ts';
import { hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius } = vars;

export const term = part('term');

partStyle(`.${term} > button`, {
  padding: 0,
  border: 0,
  borderRadius: 2,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  letterSpacing: 'inherit',
  textAlign: 'inherit',
  textDecoration: `underline dotted ${color.muted} 1.5px`,
  textUnderlineOffset: 4,
  cursor: 'help',
  userSelect: 'text',
});

// Its padding bridges the gap to the word, so that the pointer can move onto it.
export const tip = part('term-definition', {
  width: 'max-content',
  maxWidth: `min(${rem(320)}, 100vw - ${space[16]})`,
  padding: `${space[4]} 0`,
  overflow: 'visible',
  border: 0,
  background: 'none',
});

partStyle(`.${tip} > span`, {
  display: 'block',
  padding: `${space[8]} ${space[12]}`,
  border: hairline,
  borderRadius: radius.block,
  background: color.raised,
  boxShadow: vars.shadow.floating,
  color: color.text,
  ...typeScale.compact,
  fontStyle: 'normal',
  fontWeight: 400,
  letterSpacing: 'normal',
  textAlign: 'start',
  whiteSpace: 'normal',
});
