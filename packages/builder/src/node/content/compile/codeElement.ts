import { extname } from 'node:path';
import { codeMarkClasses, FOLDED_LINES, type ContentElement } from '@lectern/theme/model';
import type { Place } from '../../model/problem.ts';
import type { Highlight } from '../../model/site.ts';
import { codeBlockProps } from '../code/codeBlock.ts';
import { fenceOption, withoutOptions } from '../code/fenceOptions.ts';
import { codeOfFence } from '../code/includeFile.ts';
import type { PageContext } from './context.ts';
import { iconNode, namedIcon } from './icons.ts';

/** Folding a block that is only a little longer would save no room. */
const MIN_FOLDED_AWAY = 4;
const FILE_NAME = /^\S*(\.[a-z][\w-]*|(Docker|Make|Proc|Gem|Caddy)file)$/i;

const FILE_ICONS: [RegExp, string][] = [
  [/\.json[c5]?$/i, 'file-braces'],
  [/(\.(ya?ml|toml|ini|conf|cfg|env|properties)|file)$|(^|\/)\.[^/]+$/i, 'file-cog'],
  [/\.(sh|bash|zsh|fish|ps1|bat|cmd)$/i, 'file-terminal'],
  [/\.(txt|mdx?|rst|log|csv)$/i, 'file-text'],
];

function titleIcon(title: unknown, named: string | undefined, place: Place, page: PageContext) {
  if (typeof title !== 'string' || named === 'none') return undefined;
  if (named) return namedIcon(named, { ...place, kind: 'warning' }, page.problems);
  if (!FILE_NAME.test(title)) return undefined;
  return iconNode(FILE_ICONS.find(([names]) => names.test(title))?.[1] ?? 'file-code');
}

/** A page's code block, with all that the text after a fence's backticks may ask for. */
export function codeElement(
  typed: string,
  info: string,
  place: Place,
  page: PageContext,
  highlight?: Highlight,
): ContentElement {
  const { code: settings } = page.site.config;
  const { code, path } = codeOfFence(typed, info, place, page.site);
  const defaultLanguage = extname(path).slice(1) || settings?.defaultLanguage;
  const props = codeBlockProps(code, withoutOptions(info, 'file', 'icon'), highlight, {
    ...settings,
    defaultLanguage,
    hasNotation: true,
  });

  const lines = Array.isArray(props.lines) ? props.lines : [];
  page.hasCodeMarks ||=
    JSON.stringify(props.lineClasses ?? '').includes('lectern-line-') ||
    lines.some((line) => typeof line === 'string' && line.includes(`<span class="${codeMarkClasses.word}"`));

  const asked = /\s(no)?fold(?=\s|$)/.exec(withoutOptions(info, 'title'));
  const isLong = asked ? !asked[1] : lines.length > (settings?.foldAfter ?? Infinity);
  const isFolded = isLong && lines.length >= FOLDED_LINES + MIN_FOLDED_AWAY;
  const icon = titleIcon(props.title, fenceOption(info, 'icon'), place, page);
  const nodeProps = { ...(icon && { icon: [icon] }), ...(isFolded && { footer: [{ tag: 'CodeFold' }] }) };
  return { tag: 'CodeBlock', props, ...((icon || isFolded) && { nodeProps }) };
}
