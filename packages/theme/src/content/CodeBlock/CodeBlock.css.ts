import Check from 'lucide-react/icons/check';
import Copy from 'lucide-react/icons/copy';
import X from 'lucide-react/icons/x';
import { syntaxClasses } from '../../model/content.ts';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline, visuallyHidden } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius } = vars;

export const codeBlock = part('code-block', {
  position: 'relative',
  minWidth: 0,
  border: hairline,
  borderRadius: radius.block,
  background: color.surface,
  color: color.text,
  textAlign: 'start',
});

export const title = part('code-title', {
  // With the block's own border above it, the header is 40 high.
  padding: `${rem(9)} ${space[48]} ${rem(10)} ${space[16]}`,
  borderBottom: hairline,
  color: color.muted,
  ...typeScale.caption,
  fontWeight: 500,
  overflowWrap: 'anywhere',
});

partStyle(`.${title} svg`, {
  // Many sites reset every `svg` to a block.
  display: 'inline !important',
  width: rem(16),
  height: rem(16),
  marginRight: space[8],
  verticalAlign: rem(-3),
});

export const code = part('code', {
  margin: 0,
  padding: `${space[16]} 0`,
  border: 0,
  borderRadius: 'inherit',
  outlineOffset: -1,
  background: 'none',
  ...typeScale.code,
  tabSize: 2,
  '@media': { print: { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } },
});

const lines = `.${code} > code`;
const numbered = `.${code}[data-numbered] > code > *`;

partStyle(lines, {
  display: 'block',
  width: 'max-content',
  minWidth: '100%',
  minHeight: '1lh',
  paddingInline: space[16],
  '@media': { print: { width: 'auto' } },
});
// The end of a long first line can be scrolled out from under the button.
partStyle(`.${code}:first-child > code`, { vars: { '--lectern-code-end': space[48] } });
partStyle(lines, { paddingInlineEnd: `var(--lectern-code-end, ${space[16]})` });

partStyle(`${lines} > mark`, {
  display: 'block',
  margin: `0 calc(-1 * var(--lectern-code-end, ${space[16]})) 0 ${rem(-16)}`,
  padding: `0 0 0 calc(${space[16]} - 2px)`,
  borderLeft: `2px solid ${color.info}`,
  borderRadius: 0,
  background: color.infoSoft,
  color: 'inherit',
  printColorAdjust: 'exact',
  '@media': {
    [media.forcedColors]: {
      borderColor: 'Highlight',
      background: 'Canvas',
      color: 'CanvasText',
      fontWeight: 700,
    },
  },
});

partStyle(`${lines} > [data-line]`, { display: 'block' });
partStyle(numbered, { display: 'block', counterIncrement: 'line' });
partStyle(`${numbered}::before`, {
  content: ['counter(line)', 'counter(line) / ""'],
  display: 'inline-block',
  width: 'var(--lectern-code-digits)',
  marginRight: space[16],
  color: color.muted,
  textAlign: 'right',
});

const syntaxColors: Record<keyof typeof syntaxClasses, string> = {
  keyword: color.special,
  string: color.success,
  number: color.warning,
  function: color.accent,
  comment: color.muted,
  inserted: color.success,
  deleted: color.danger,
  prompt: color.muted,
  output: color.muted,
};

for (const kind of Object.keys(syntaxClasses) as (keyof typeof syntaxClasses)[])
  partStyle(`.${code} .${syntaxClasses[kind]}`, { color: syntaxColors[kind] });
partStyle(`.${code} .${syntaxClasses.prompt}`, { userSelect: 'none', WebkitUserSelect: 'none' });

export const copy = part('code-copy', {
  position: 'absolute',
  top: rem(11),
  insetInlineEnd: space[8],
  display: 'grid',
  placeItems: 'center',
  width: vars.size.control,
  height: vars.size.control,
  padding: 0,
  border: 0,
  borderRadius: radius.control,
  outlineOffset: -2,
  background: 'none',
  color: color.muted,
  cursor: 'pointer',
  ...colorTransition,
  '@media': { [`${media.noScript}, print`]: { display: 'none' } },
});

partStyle(`.${title} ~ .${copy}`, { top: rem(4) });
// Code that scrolls runs under the button, and fades out before it.
partStyle(`:where(.${code}[tabindex]:first-child) + .${copy}`, {
  background: color.surface,
  boxShadow: `${space[8]} 0 ${color.surface}, ${rem(-10)} 0 ${rem(8)} -2px ${color.surface}`,
});
partStyle(`.${copy}::before`, iconMask(Copy));
// A 44px target around the 32px button.
partStyle(`.${copy}::after`, { content: '""', position: 'absolute', inset: rem(-6) });
partStyle(`.${copy}:hover`, { background: color.fill, color: color.heading });
partStyle(`.${copy}[data-state="copied"]::before`, { color: color.success, maskImage: iconImage(Check) });
partStyle(`.${copy}[data-state="failed"]::before`, { color: color.danger, maskImage: iconImage(X) });

export const status = part('code-status', { ...visuallyHidden, userSelect: 'none' });
