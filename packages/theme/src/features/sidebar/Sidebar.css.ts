import type { GlobalStyleRule } from '@vanilla-extract/css';
import LoaderCircle from 'lucide-react/icons/loader-circle';
import { badge } from '../../primitives/Badge.css.ts';
import { bareButton, bareList, chevron } from '../../primitives/mixins.ts';
import { spin } from '../../primitives/Spinner.css.ts';
import { iconMask } from '../../tokens/iconMask.ts';
import { componentStyle, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

/** Rows are styled from here and carry no classes, because every page holds about a hundred. */
export const tree = componentStyle({
  ...typeScale.navigation,
  color: vars.color.muted,
  vars: { '--row': vars.size.control },
  '@media': { [media.mobile]: { vars: { '--row': vars.size.touch } } },
});

const inTree = (selectors: string, rule: GlobalStyleRule) =>
  partStyle(selectors.replaceAll('&', `.${tree}`), rule);

inTree('& ul', { ...bareList, gridColumn: '1 / -1' });
// Under an icon, the guide line runs through its middle, and the rows line up with its label.
inTree('& li', { vars: { '--indent': vars.space[12] } });
inTree('& li:has(> * > i)', { vars: { '--indent': rem(19) } });
inTree('& li ul', {
  marginInlineStart: 'var(--indent)',
  paddingInlineStart: vars.space[4],
  borderInlineStart: hairline,
});
inTree('& li > :is(a, button, span)', {
  ...bareButton,
  ...colorTransition,
  display: 'flex',
  alignItems: 'center',
  inlineSize: '100%',
  minBlockSize: 'var(--row)',
  paddingBlock: rem(6),
  paddingInline: vars.space[12],
  borderRadius: vars.radius.control,
  textDecoration: 'none',
  overflowWrap: 'anywhere',
  outlineOffset: -2,
});
inTree('& li > span', { cursor: 'auto' });
inTree('& li > :is(a, button):hover', { color: vars.color.heading, backgroundColor: vars.color.fill });
inTree('& li > a[aria-current][href]', {
  color: vars.color.accent,
  backgroundColor: vars.color.accentSoft,
  '@media': { [media.forcedColors]: { textDecoration: 'underline' } },
});
// When a section of the page is current, only that section's row has the background.
inTree('& li:has([aria-current="location"]) > a[aria-current="page"]:not(:hover)', { background: 'none' });
inTree(`& i + span, & span:has(+ .${badge})`, { flex: 1 });
inTree('& li > * > i', { display: 'flex', marginInlineEnd: vars.space[8] });
inTree('& i > svg', { inlineSize: rem(16), blockSize: rem(16) });
inTree(`& span + .${badge}`, {
  flex: 'none',
  marginInline: `${vars.space[8]} ${rem(-6)}`,
  paddingInline: vars.space[4],
  fontSize: rem(10),
  lineHeight: rem(16),
});
// For a branch of long rows with badges, such as an API's operations.
inTree('& .lectern-sidebar-dense ul', { ...typeScale.caption, marginInlineStart: vars.space[8] });
inTree('& .lectern-sidebar-dense li > a', { paddingInlineStart: vars.space[8] });

// A branch is one row that toggles, or a link with a toggle laid over its end.
inTree('& [data-branch]', { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) var(--row)' });
inTree('& [data-branch] > *', { gridColumn: '1 / -1' });
inTree('& li[data-branch] > :first-child', { gridRow: 1, paddingInlineEnd: 0 });
inTree('& li[data-branch="link"] > :first-child', { paddingInlineEnd: 'var(--row)' });
inTree('& li[data-branch="link"] > button', { gridArea: '1 / 2', padding: 0 });
const toggle = '& :is([data-branch="toggle"] > :first-child, [data-branch="link"] > button)';
inTree(toggle, { justifyContent: 'space-between' });
inTree(`${toggle}::after`, { ...chevron, marginInline: `calc((var(--row) - ${rem(16)}) / 2)` });
inTree(`${toggle}:not([aria-expanded="true"], [data-open])::after`, { rotate: '-90deg' });
inTree(`[dir="rtl"] ${toggle}:not([aria-expanded="true"], [data-open])::after`, { rotate: '90deg' });
inTree(
  '& li[data-branch] > [aria-busy="true"][aria-expanded]::after, & [data-more] > [aria-busy="true"]::after',
  { ...iconMask(LoaderCircle), animation: `${spin} 800ms linear infinite` },
);

const group = '& > ul > [data-group]';
inTree(`${group}:not(:first-child), ${group} + li`, { marginBlockStart: vars.space[24] });
inTree(`${group} > :first-child`, { ...typeScale.caption, fontWeight: 600, color: vars.color.heading });
inTree(`${group} > ul`, { margin: 0, padding: 0, border: 0 });

inTree('& [data-more] > :is(a, button)', {
  ...typeScale.caption,
  gap: vars.space[8],
  color: vars.color.accent,
});

export const html = componentStyle({ paddingInline: vars.space[12] });

export const failure = componentStyle({
  ...typeScale.caption,
  margin: 0,
  paddingBlock: vars.space[4],
  paddingInline: `${rem(29)} ${vars.space[12]}`,
});

export const retry = componentStyle({
  ...bareButton,
  color: vars.color.accent,
  textDecoration: 'underline',
  textUnderlineOffset: 3,
});
