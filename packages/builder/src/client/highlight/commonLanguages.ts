import { languages } from 'prism-code-editor/prism';
import 'prism-code-editor/prism/languages/common';
import { improveBash } from './improveBash.ts';
import { highlightLines } from './highlightLines.ts';

if (languages.bash) improveBash(languages.bash);

const grammarOf = (name: string) => (Object.hasOwn(languages, name) ? languages[name] : undefined);

export const highlight = (code: string, language: string) =>
  highlightLines(code.replace(/\r?\n$/, '').split(/\r?\n/), language, grammarOf);
