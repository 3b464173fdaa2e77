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

export const grammarName = (language: string) => NAMES.get(language.toLowerCase()) ?? language.toLowerCase();
