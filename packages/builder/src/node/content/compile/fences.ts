import { createRequire } from 'node:module';
import type { ContentElement, ContentNode } from '@lectern/theme/model';
import { InputError, messageOf, type Place } from '../../model/problem.ts';
import { codeElement } from './codeElement.ts';
import { codeOfFence } from '../code/includeFile.ts';
import type { Scope } from './context.ts';
import type { Slots } from './pageModule.ts';

const require = createRequire(import.meta.url);

/** Typeset at build time. Only a page with maths gets the style sheet, and none gets a script. */
export function mathNode(tex: string, isBlock: boolean, place: Place, slots: Slots): ContentElement {
  const katex: typeof import('katex').default = require('katex');
  slots.addImport("import 'katex/dist/katex.min.css';");
  try {
    const html = katex.renderToString(tex, { displayMode: isBlock, strict: false });
    const scrolls = isBlock ? { tabIndex: 0, style: { overflow: 'auto hidden' } } : {};
    return { tag: isBlock ? 'div' : 'span', props: { 'data-tex': tex, ...scrolls }, html };
  } catch (error) {
    throw new InputError({
      ...place,
      message: `This is not valid maths. ${messageOf(error)}. For a plain dollar sign, write "\\$".`,
    });
  }
}

/** A fence is a code block, unless it holds maths or a diagram. */
export function fenceNode(code: string, info: string, place: Place, { slots, page }: Scope): ContentNode {
  const language = /^\S*/.exec(info)?.[0];
  if (language === 'math')
    return mathNode(codeOfFence(code, info, place, page.site).code, true, place, slots);
  const block = codeElement(code, info, place, page, page.highlight);
  if (language !== 'mermaid') return block;
  const source = codeOfFence(code, info, place, page.site).code;
  slots.addImport("import { Mermaid as LecternMermaid } from 'lectern:mermaid';", 'LecternMermaid');
  return { slot: slots.add('<LecternMermaid />', place.line), props: { source }, children: [block] };
}
