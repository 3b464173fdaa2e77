import { codeMarkClasses } from '../../model/codeMarks.ts';
import { partStyle } from '../../tokens/layered.ts';
import { rem } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius } = vars;
const { added, removed, error, warning, unfocused, word } = codeMarkClasses;

// Each has a sign as well as a colour.
const kinds = [
  [added, '+', color.success, color.successSoft],
  [removed, '−', color.danger, color.dangerSoft],
  [error, '×', color.danger, color.dangerSoft],
  [warning, '!', color.warning, color.warningSoft],
] as const;

const signed = `:is(${kinds.map(([name]) => `.${name}`).join(', ')})`;
const withSigns = `.lectern-code > code:has(> ${signed})`;

partStyle(withSigns, {
  paddingLeft: rem(28),
});
partStyle(`${withSigns} > :is(mark, [data-line])`, {
  position: 'relative',
  margin: `0 calc(-1 * var(--lectern-code-end, ${space[16]})) 0 ${rem(-28)}`,
  paddingLeft: `calc(${rem(28)} - 2px)`,
  borderLeftWidth: 2,
  borderLeftStyle: 'solid',
});
partStyle(`.lectern-code > code > :where(span[data-line])`, { borderLeftColor: 'transparent' });
partStyle(`${withSigns} > ${signed}::after`, {
  position: 'absolute',
  top: 0,
  left: rem(9),
  userSelect: 'none',
});

for (const [name, sign, strong, soft] of kinds) {
  const line = `.lectern-code > code > .${name}[data-line]`;
  partStyle(line, { borderLeftColor: strong, background: soft, printColorAdjust: 'exact' });
  partStyle(`${line}::after`, { content: `"${sign}"`, color: strong });
}

// Grey and not blurred, so that it can still be read.
partStyle(
  `.lectern-code-block:not(:hover, :focus-within) .lectern-code :is(.${unfocused}, .${unfocused} *)`,
  {
    color: color.muted,
  },
);
partStyle(`.lectern-code > code:has(> .${unfocused}) > .${codeMarkClasses.focused}`, { fontWeight: 600 });

partStyle(`.${word}`, {
  paddingBlock: 1,
  borderRadius: radius.chip,
  background: color.infoSoft,
  textDecoration: `underline 2px ${color.info}`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: 4,
});
