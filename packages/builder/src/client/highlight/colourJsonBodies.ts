import type { Grammar } from 'prism-code-editor/prism';

/** The JSON that follows an option such as curl's `--data`, in single quotes, gets the colours of JSON. */
export function colourJsonBodies(bash: Grammar): void {
  if (!Array.isArray(bash.string)) return;
  bash.string.unshift({
    pattern: /(\s(?:-d|--data(?:-raw|-binary)?|--json)[ =]\s*)'\s*[[{][^']*(?:'\\''[^']*)*'/g,
    lookbehind: true,
    inside: {
      property: /"(?:\\.|[^\\\n"])*"(?=\s*:)/g,
      string: /"(?:\\.|[^\\\n"])*"/g,
      number: /-?\b\d[\w.+-]*|\b(?:true|false|null)\b/,
      // The rest has the plain colour, and not that of a string.
      interpolation: /[^]+/,
    },
  });
}
