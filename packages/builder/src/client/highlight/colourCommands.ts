import type { Grammar } from 'prism-code-editor/prism';

const COMMAND =
  /(?=[a-z_./])(?<=(?:^|[;|&(]|\b(?:sudo|if|then|do|else) )[ \t]*)(?<!\\\n[ \t]*)(?!(?:case|do|done|elif|else|esac|fi|for|function|if|then|until|while)(?![\w-]))[\w./-]+(?=[ \t;|&)]|$)/gim;

/** Prism colours a fixed list of words wherever they stand, so `acme open test` has it backwards. Ours colours the command. */
export function colourCommands(bash: Grammar): void {
  bash.function = COMMAND;
  delete bash.builtin;
}
