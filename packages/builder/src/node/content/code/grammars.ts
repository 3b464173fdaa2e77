import { createRequire } from 'node:module';
import { languages, type Grammar } from 'prism-code-editor/prism';

const require = createRequire(import.meta.url);

/** The names that people write, by the grammar that serves them. */
const OTHER_NAMES = {
  bash: 'sh shell zsh fish env dotenv',
  batch: 'bat cmd',
  cpp: 'c++',
  csharp: 'c# cs dotnet',
  diff: 'patch',
  django: 'jinja jinja2',
  docker: 'dockerfile containerfile',
  go: 'golang',
  handlebars: 'hbs mustache',
  hcl: 'terraform tf',
  ignore: 'gitignore',
  javascript: 'js cjs mjs',
  json: 'jsonc jsonl',
  kotlin: 'kt kts',
  makefile: 'make',
  markdown: 'md mdx',
  markup: 'html svg',
  powershell: 'ps1 pwsh',
  python: 'py',
  ruby: 'rb',
  rust: 'rs',
  typescript: 'ts cts mts',
  yaml: 'yml',
};

const NAMES = new Map(
  Object.entries(OTHER_NAMES).flatMap(([name, others]) => others.split(' ').map((other) => [other, name])),
);

/** Grammars that these show inside themselves. */
const EMBEDDED = new Map(
  ['markup', 'vue', 'svelte', 'astro', 'php', 'aspnet'].map((name) => [
    name,
    ['css', 'javascript', 'typescript'],
  ]),
);

export const grammarName = (language: string) => NAMES.get(language.toLowerCase()) ?? language.toLowerCase();

const COMMAND =
  /(?=[a-z_./])(?<=(?:^|[;|&(]|\b(?:sudo|if|then|do|else) )[ \t]*)(?<!\\\n[ \t]*)(?!(?:case|do|done|elif|else|esac|fi|for|function|if|then|until|while)(?![\w-]))[\w./-]+(?=[ \t;|&)]|$)/gim;

/** Prism colours a fixed list of words wherever they stand, so `acme open test` has it backwards. Ours colours the command. */
function colourCommands(bash: Grammar): void {
  bash.function = COMMAND;
  delete bash.builtin;
}

const tried = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'none', 'mermaid']);

/** Loads a grammar when a page first uses it: all three hundred would take longer than a small site's build. */
export function grammarOf(name: string): Grammar | undefined {
  if (!tried.has(name) && /^[\w-]+$/.test(name)) {
    tried.add(name);
    EMBEDDED.get(name)?.forEach(grammarOf);
    try {
      require(`prism-code-editor/prism/languages/${name}`);
    } catch {
      // No file has the name, but it may be another name for a rare language.
      require('prism-code-editor/prism/languages');
    }
    if (name === 'bash' && languages.bash) colourCommands(languages.bash);
  }
  return Object.hasOwn(languages, name) ? languages[name] : undefined;
}
