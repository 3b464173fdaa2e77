import { highlightLines } from '../../../client/highlight/highlightLines.ts';
import { grammarOf } from './grammars.ts';

/** Code as HTML, one string a line, in any language that Prism knows. */
export const highlight = (lines: string[], language = '') => highlightLines(lines, language, grammarOf);
