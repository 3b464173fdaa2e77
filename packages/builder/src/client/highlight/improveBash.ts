import type { Grammar } from 'prism-code-editor/prism';

const COMMAND =
  /(?=[a-z_./])(?<=(?:^|[;|&(]|\b(?:sudo|if|then|do|else) )[ \t]*)(?<!\\\n[ \t]*)(?!(?:case|do|done|elif|else|esac|fi|for|function|if|then|until|while)(?![\w-]))[\w./-]+(?=[ \t;|&)]|$)/gim;

/**
 * Prism colours a fixed list of words at any position: in `acme open test`, it colours `open` and `test`, but not
 * `acme`. This colours the command instead.
 */
function colourCommands(bash: Grammar): void {
  bash.function = COMMAND;
  delete bash.builtin;
}

/** The JSON that follows an option such as curl's `--data`, in single quotes, gets the colours of JSON. */
function colourJsonBodies(bash: Grammar): void {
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

/** Changes Prism's grammar for Bash in place. Call it once. */
export function improveBash(bash: Grammar): void {
  colourCommands(bash);
  colourJsonBodies(bash);
}
