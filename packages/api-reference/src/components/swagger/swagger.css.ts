// Swagger UI's own style sheet is not loaded: it is unlayered, has colours of its own and weighs 30 kB.
import type { GlobalStyleRule } from '@vanilla-extract/css';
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
import ChevronRight from 'lucide-react/icons/chevron-right';

const { color, space, radius, font } = vars;

export const root = part('swagger', { ...typeScale.compact, color: color.text, overflowWrap: 'break-word' });

/** Every rule weighs the same, so their order decides. */
function inSwagger(selector: string, rule: GlobalStyleRule) {
  partStyle(`.${root} :where(${selector})`, rule);
}

/** A name beside its control, or above it where there is no room. */
export const fieldRow = {
  display: 'grid',
  gap: `${space[4]} ${space[16]}`,
  alignItems: 'start',
  paddingBlock: space[12],
  borderTop: hairline,
  '@container': { 'api-request (width >= 28rem)': { gridTemplateColumns: `${rem(176)} minmax(0, 1fr)` } },
};

export const caption = { ...typeScale.caption, color: color.muted };

inSwagger('h4', { margin: 0, color: color.heading, ...typeScale.navigation, fontWeight: 600 });
inSwagger('table, tbody, tr, td', {
  display: 'block',
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
  overflow: 'visible',
});
inSwagger('small', { display: 'block', marginTop: space[4], ...caption });

// Controls
inSwagger('input[type="text"], input[type="search"], select, textarea', {
  display: 'block',
  width: '100%',
  minWidth: 0,
  minHeight: vars.size.control,
  padding: `${rem(4)} ${space[8]}`,
  border: `1px solid ${color.borderControl}`,
  borderRadius: radius.control,
  outlineOffset: -1,
  background: color.canvas,
  color: color.heading,
  ...typeScale.code,
  textOverflow: 'ellipsis',
  // A phone zooms in on a control with smaller text.
  '@media': { [media.mobile]: { minHeight: vars.size.touch, fontSize: rem(16) } },
});
inSwagger('input[type="text"], textarea', { fontFamily: font.mono, fontVariantLigatures: 'none' });
inSwagger('textarea', { resize: 'vertical', fieldSizing: 'content', maxHeight: rem(420), tabSize: 2 });
partStyle(`.${root} ::placeholder`, { color: color.muted, opacity: 1 });
const stroke = (angle: number) =>
  `linear-gradient(${angle}deg, transparent 36%, ${color.muted} 42% 58%, transparent 64%)`;
inSwagger('select', {
  appearance: 'none',
  paddingInlineEnd: space[32],
  backgroundImage: `${stroke(45)}, ${stroke(-45)}`,
  backgroundPosition: 'right 16px center, right 11px center',
  backgroundSize: '5px 5px',
  backgroundRepeat: 'no-repeat',
  '@media': { [media.forcedColors]: { appearance: 'auto' } },
});
inSwagger('select:dir(rtl)', { backgroundPosition: '11px center, 16px center' });
inSwagger('td select:has(option[value=""]:checked)', { color: color.muted });
inSwagger('fieldset', {
  display: 'flex',
  flexWrap: 'wrap',
  gap: `0 ${space[16]}`,
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
});
inSwagger('fieldset label', {
  display: 'flex',
  alignItems: 'center',
  gap: space[8],
  minHeight: vars.size.control,
  fontFamily: font.mono,
  ...typeScale.code,
  '@media': { [media.mobile]: { minHeight: vars.size.touch } },
});
inSwagger('input[type="checkbox"]', {
  width: rem(16),
  height: rem(16),
  margin: 0,
  accentColor: color.accent,
});
inSwagger('input[type="file"]', { maxWidth: '100%', ...caption });
inSwagger('input[type="file"] + label', { display: 'block', marginTop: space[8], ...caption });
partStyle(`.${root} ::file-selector-button`, {
  minHeight: vars.size.control,
  marginInlineEnd: space[12],
  paddingInline: space[12],
  border: hairline,
  borderRadius: radius.control,
  background: color.canvas,
  color: color.heading,
  font: 'inherit',
  fontWeight: 500,
  cursor: 'pointer',
  '@media': { [media.mobile]: { minHeight: vars.size.touch } },
});

// Descriptions
inSwagger('.renderedMarkdown', { maxWidth: vars.size.paragraph, minWidth: 0 });
inSwagger('.renderedMarkdown :is(p, ul, ol, pre, table, blockquote, h1, h2, h3, h4, h5, h6)', {
  marginBlock: space[8],
});
inSwagger('.renderedMarkdown :is(h1, h2, h3, h4, h5, h6)', {
  color: color.heading,
  font: 'inherit',
  fontWeight: 600,
});
inSwagger('.renderedMarkdown > :first-child', { marginTop: 0 });
inSwagger('.renderedMarkdown > :last-child', { marginBottom: 0 });
inSwagger('.renderedMarkdown a[href]', { color: color.accent, textUnderlineOffset: 3 });
inSwagger('.renderedMarkdown img', { maxWidth: '100%' });
inSwagger('.renderedMarkdown pre', { whiteSpace: 'pre-wrap' });
inSwagger('.renderedMarkdown :not(pre) > code', {
  padding: '0.125em 0.3em',
  borderRadius: radius.chip,
  background: color.fill,
  color: color.heading,
  fontSize: '0.875em',
});
inSwagger('.renderedMarkdown :is(table, tbody, tr, td), .headers, .headers :is(tbody, tr, td)', {
  display: 'revert',
  borderCollapse: 'collapse',
});
inSwagger(':is(.renderedMarkdown, .headers) :is(th, td)', {
  paddingBlock: space[4],
  paddingInline: `0 ${space[16]}`,
  borderBottom: hairline,
  textAlign: 'start',
  verticalAlign: 'top',
  overflowWrap: 'anywhere',
});

// Parameters, and the fields of a form
inSwagger('.opblock-section-header', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[8],
  marginBlock: `${space[16]} ${space[8]}`,
});
inSwagger(
  '.parameters thead, .prop-format, .parameters-container:not(:has(table)), .opblock-section-header:has(+ .parameters-container > .opblock-description-wrapper)',
  { display: 'none' },
);
inSwagger('tr[data-param-name], tr[data-property-name]', fieldRow);
inSwagger('.parameters-col_name', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: rem(6),
  ...caption,
});
inSwagger('.parameters-col_name .parameter__name', {
  color: color.heading,
  fontFamily: font.mono,
  fontWeight: 600,
  overflowWrap: 'anywhere',
  '@container': { 'api-request (width >= 28rem)': { width: '100%' } },
});
inSwagger('.parameter__name.required > span', { color: color.danger });
inSwagger('.parameter__deprecated', { order: 1, color: color.warning });
inSwagger('.parameter__deprecated:empty', { display: 'none' });
inSwagger('.parameters-col_description', { display: 'flex', flexDirection: 'column' });
inSwagger('.parameters-col_description > .renderedMarkdown', { order: 1, marginTop: space[4], ...caption });
inSwagger('.opblock-section-request-body .renderedMarkdown:has(+ :is(div, label, table, textarea))', {
  marginBottom: space[8],
});
// One media type is a fact, not a choice.
inSwagger('select.content-type', { width: 'auto', maxWidth: '100%', fontFamily: font.mono });
inSwagger('select.content-type:has(option:only-child), .response-control-media-type:has(option:only-child)', {
  display: 'none',
});

export const examples = componentStyle({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, max-content)',
  justifyContent: 'start',
  alignItems: 'center',
  gap: space[12],
  marginBottom: space[8],
  ...caption,
});

// Responses
inSwagger('.response-col_status, .response-col_links, .response-controls small', { display: 'none' });
inSwagger('.response-col_description', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[8],
});
inSwagger('.response-controls', { display: 'flex', flexWrap: 'wrap', columnGap: space[16] });
inSwagger('.headers', { width: '100%', ...typeScale.caption });

export const payload = componentStyle({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[8],
});
partStyle(`.${root} .lectern-code-block`, { margin: 0 });
partStyle(`.${payload} pre`, { maxHeight: rem(420), overflowY: 'auto' });

export const download = componentStyle({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[12],
  ...caption,
});

/** A disclosure without its box. */
export const fold = componentStyle({ margin: 0, padding: 0, border: 0 });
partStyle(`.${fold} > summary`, {
  margin: 0,
  paddingBlock: rem(6),
  paddingInline: `${rem(20)} 0`,
  borderRadius: radius.control,
  ...caption,
  ...colorTransition,
  '@media': { [media.mobile]: { paddingBlock: space[12] } },
});
partStyle(`.${fold} > summary:hover`, { color: color.heading });
partStyle(`.${fold} > summary::before`, { top: 'calc(50% - 0.5rem)', insetInlineStart: 0 });
partStyle(`.${fold}[open]`, { paddingBottom: space[8] });

// Schemas
const schema = '.json-schema-2020-12';
inSwagger(`${schema}`, { margin: 0, ...typeScale.caption });
inSwagger(`${schema} :is(ul, li)`, { maxWidth: 'none', margin: 0, padding: 0, listStyle: 'none' });
inSwagger(`${schema}-head`, { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: space[8] });
inSwagger(`${schema}-accordion`, {
  display: 'inline-flex',
  flexDirection: 'row-reverse',
  alignItems: 'center',
  gap: space[4],
  minHeight: rem(28),
  padding: 0,
  border: 0,
  background: 'none',
  color: 'inherit',
  textAlign: 'start',
  cursor: 'pointer',
});
inSwagger(`${schema}-accordion__icon`, { display: 'flex', color: color.muted });
inSwagger(`${schema}-accordion__icon > svg, ${schema}-expand-deep-button, ${schema}-body--collapsed`, {
  display: 'none',
});
partStyle(`.${root} ${schema}-accordion__icon::before`, iconMask(ChevronRight));
inSwagger(`${schema}-accordion__icon--expanded`, { rotate: '90deg' });
inSwagger(`${schema}__title`, {
  color: color.heading,
  fontFamily: font.mono,
  fontWeight: 600,
  overflowWrap: 'anywhere',
});
inSwagger(`${schema}-head > ${schema}__title`, { paddingBlock: space[4], paddingInlineStart: rem(20) });
partStyle(`.${root} ${schema}-property--required > ${schema} > ${schema}-head ${schema}__title::after`, {
  content: '" *"',
  color: color.danger,
});
inSwagger(`${schema}__attribute, ${schema}-keyword__name, ${schema}-keyword--description`, {
  color: color.muted,
  fontWeight: 400,
});
inSwagger(`${schema}__attribute--warning`, { color: color.warning });
inSwagger(`${schema}__constraint`, {
  paddingInline: space[4],
  borderRadius: radius.chip,
  background: color.fill,
  ...typeScale.badge,
});
inSwagger(`${schema}-body:not(${schema}-body--collapsed)`, {
  marginInlineStart: rem(7),
  paddingInlineStart: space[12],
  borderInlineStart: hairline,
});
inSwagger(`${schema}-keyword__value, ${schema}-json-viewer__value`, {
  marginInlineStart: space[8],
  fontFamily: font.mono,
});
inSwagger(`${schema}-json-viewer__name`, { color: color.muted });
// The outermost schema has no name, and the disclosure around it folds it already.
inSwagger(`${schema}:not(${schema}--embedded) > ${schema}-head > ${schema}-accordion`, { display: 'none' });
inSwagger(`${schema}:not(${schema}--embedded) > ${schema}-head`, { paddingInlineStart: rem(20) });
inSwagger(`${schema}-accordion + * + ${schema}__attribute, ${schema}-keyword > ${schema}__attribute`, {
  verticalAlign: 'top',
  lineHeight: rem(28),
});
inSwagger(`:not(${schema}-head) > ${schema}-accordion`, { marginInlineEnd: space[8], verticalAlign: 'top' });

export const choices = componentStyle({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  gap: space[4],
  marginBlock: space[4],
  color: color.muted,
});
partStyle(`.${choices} > code`, {
  padding: `0 ${space[4]}`,
  borderRadius: radius.chip,
  background: color.fill,
  color: color.heading,
  ...typeScale.badge,
});
