import type { GlobalStyleRule } from '@vanilla-extract/css';
import Check from 'lucide-react/icons/check';
import { iconMask } from '../../tokens/iconMask.ts';
import { layerStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline, rtl, visuallyHidden } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { block } from '../flow.css.ts';

export const prose = 'lectern-prose';

const { color, space, radius } = vars;

/** Every rule has the same specificity, so their order here decides. */
function inProse(selector: string, rule: GlobalStyleRule) {
  layerStyle('prose', `.${prose} :where(${selector})`, rule);
}

const headings = 'h1, h2, h3, h4, h5, h6';

layerStyle('prose', `.${prose}`, { minWidth: 0, overflowWrap: 'break-word' });

inProse('p, ul, ol, dl', { marginBlock: space[16] });
inProse(`.${block}, blockquote, figure, pre, table, details, iframe, video`, { margin: `${space[24]} 0` });
inProse('p, li, dd, blockquote', { maxWidth: vars.size.paragraph });
// The width limit is for running text: pictures, code and centred lines take the whole column.
inProse(`p[align], [align] > p, p:has(> img, > a > img), li:has(.${block})`, { maxWidth: 'none' });
inProse('strong, b', { color: color.heading, fontWeight: 600 });

inProse(headings, {
  margin: `${space[24]} 0 ${space[8]}`,
  color: color.heading,
  ...typeScale.h4,
  fontWeight: 600,
  textWrap: 'balance',
  breakAfter: 'avoid',
});
inProse('h1', {
  margin: `${space[48]} 0 ${space[16]}`,
  ...typeScale.title,
  letterSpacing: '-0.02em',
  '@media': { [media.mobile]: typeScale.mobileTitle },
});
inProse('h2', { margin: `${space[48]} 0 ${space[12]}`, ...typeScale.h2, letterSpacing: '-0.015em' });
inProse('h3', { marginTop: space[32], ...typeScale.h3, letterSpacing: '-0.01em' });
inProse('h5, h6', typeScale.navigation);
inProse('h6', { color: color.muted });

inProse('a[href]', {
  color: color.accent,
  textDecoration: 'underline 1px',
  textUnderlineOffset: 3,
  borderRadius: 2,
  ...colorTransition,
});
inProse('a[href]:hover', { color: color.accentHover });

inProse('code', {
  padding: '0.125em 0.3em',
  borderRadius: radius.chip,
  background: color.fill,
  color: color.heading,
  fontSize: '0.875em',
  // Or its line would grow by a pixel, by another amount with each font that arrives.
  lineHeight: 1,
  boxDecorationBreak: 'clone',
  WebkitBoxDecorationBreak: 'clone',
});
// Or `--force` would read `force--`.
layerStyle('prose', `${rtl} .${prose} :where(code, pre)`, { direction: 'ltr', unicodeBidi: 'isolate' });
inProse('a[href] :is(code, strong, b)', { color: 'inherit' });
inProse('pre', {
  padding: space[16],
  overflowX: 'auto',
  border: hairline,
  borderRadius: radius.block,
  background: color.surface,
  ...typeScale.code,
});
inProse('pre code', {
  padding: 0,
  background: 'none',
  color: 'inherit',
  fontSize: 'inherit',
  lineHeight: 'inherit',
});
inProse('kbd', {
  padding: '0.1em 0.4em',
  border: hairline,
  borderBottomWidth: 2,
  borderRadius: radius.chip,
  background: color.surface,
  color: color.heading,
  fontFamily: 'inherit',
  fontSize: '0.8125em',
  fontWeight: 500,
  whiteSpace: 'nowrap',
});
inProse('mark', {
  paddingInline: '0.15em',
  borderRadius: 2,
  background: color.warningSoft,
  color: color.warning,
});
inProse('sup, sub', { fontSize: '0.75em', lineHeight: 0 });
inProse('abbr[title]', { textUnderlineOffset: 3, cursor: 'help' });

inProse('ul, ol', { paddingInlineStart: space[24] });
inProse('ol:has(> :nth-child(10)), ol[start]', { paddingInlineStart: space[32] });
inProse('li', { marginBlock: space[8], paddingInlineStart: space[4] });
layerStyle('prose', `.${prose} li::marker`, { color: color.muted });
inProse('li > :is(p, ul, ol)', { marginBlock: space[8] });
inProse(`li > .${block}`, { marginBlock: space[16] });
inProse('.task-list-item', { listStyle: 'none' });
inProse('.task-list-item input[type="checkbox"]', {
  width: rem(16),
  height: rem(16),
  margin: 0,
  marginInline: `${rem(-26)} ${rem(6)}`,
  verticalAlign: '-0.15em',
  // A disabled checkbox is drawn too pale to read.
  appearance: 'none',
  border: `1px solid ${color.borderControl}`,
  borderRadius: radius.chip,
  color: color.accent,
});
inProse('.task-list-item input:checked', { borderColor: color.accent, background: color.accentSoft });
layerStyle('prose', `.${prose} .task-list-item input:checked::before`, {
  ...iconMask(Check),
  display: 'block',
  width: '100%',
  height: '100%',
});

inProse('dt', { marginTop: space[16], color: color.heading, fontWeight: 600 });
inProse('dd', { margin: 0, paddingInlineStart: space[24] });
inProse('blockquote', {
  paddingInlineStart: space[16],
  borderInlineStart: `2px solid ${color.border}`,
  color: color.muted,
});
inProse('hr', { margin: `${space[48]} 0`, border: 0, borderTop: hairline });

inProse('img, video, iframe, svg, canvas, embed, object, audio', { maxWidth: '100%' });
inProse('img[width], video', { height: 'auto' });
inProse('img', { objectFit: 'contain', verticalAlign: 'middle' });
inProse('iframe, video', { display: 'block', border: 0, borderRadius: radius.block });
inProse('iframe:is([src*="youtube"], [src*="vimeo"])', { height: 'auto', aspectRatio: '16 / 9' });
inProse('figcaption, caption', {
  marginBlock: space[8],
  color: color.muted,
  ...typeScale.caption,
  textAlign: 'start',
});

// A table written as HTML has no scrolling wrapper, so it scrolls itself.
inProse('table', { display: 'block', overflowX: 'auto' });

inProse('.footnotes', {
  marginTop: space[48],
  paddingTop: space[8],
  borderTop: hairline,
  color: color.muted,
  ...typeScale.compact,
});
inProse('.sr-only', visuallyHidden);
inProse('a[data-footnote-ref]', { paddingInline: '0.15em', fontWeight: 600, textDecoration: 'none' });
inProse('.footnotes li:target', { color: color.heading });

inProse(`:is(${headings}) + :is(p, ul, ol, dl), hr + *`, { marginTop: 0 });
inProse(`:is(${headings}) + :is(.${block}, ${headings})`, { marginTop: space[16] });
inProse(':is(blockquote, td, th, dd) > :first-child', { marginTop: 0 });
inProse(':is(blockquote, td, th, dd) > :last-child', { marginBottom: 0 });
