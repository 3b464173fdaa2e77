import { expect, test } from 'vitest';
import { variables } from '../../packages/site/variables.ts';
import { pages } from './pages.ts';

const { cli } = variables;
const reference = pages.find(({ file }) => file === 'docs/cli/reference.md');

/** Each command's words, such as "app deploy", with the options in the table under its usage line. */
const commands = new Map(
  reference.text.split(/^#+ /m).flatMap((section) => {
    const cells = section.match(/^\| `-[^|]+/gm)?.join() ?? '';
    const options = cells.match(/(?<=`)--?[a-zA-Z][\w-]*/g) ?? [];
    const usages = section.matchAll(new RegExp(`^${cli}((?: [a-z][a-z-]*)*)(.*)`, 'gm'));
    return [...usages].map(([, words, rest]) => [
      words.trim(),
      { options, takesArguments: /\b(?!OPTIONS|COMMAND)[A-Z_]{3,}/.test(rest) },
    ]);
  }),
);

const isGroup = (name) => [...commands.keys()].some((other) => other.startsWith(`${name} `));

/** What the reference lacks for this command line, if anything. */
function fault(line) {
  let name = '';
  let afterOption = false;
  for (const word of line.match(/"[^"]*"|'[^']*'|\S+/g).slice(1)) {
    const longer = `${name} ${name === '' && word === 'project' ? 'app' : word}`.trim();
    if (word.startsWith('-')) {
      const known = [...(commands.get(name)?.options ?? []), '-h', '--help'];
      if (!known.includes(word.replace(/=.*/, '').replace(/^-v+$/, '-v'))) return `no option ${word}`;
    } else if (commands.has(longer) || isGroup(longer)) name = longer;
    else if (!afterOption && (isGroup(name) || !commands.get(name)?.takesArguments))
      return `no command "${longer}"`;
    afterOption = word.startsWith('-');
  }
  return undefined;
}

const commandLines = (code) =>
  code
    .replaceAll('\\\n', ' ')
    .match(new RegExp(`(?<=^\\s*|[|;&(] *|\\$ |(?:run:|-) )${cli} [^\\n|;&>#)]+`, 'gm')) ?? [];

test('every command and option that a page uses is in the CLI reference', () => {
  const used = pages.flatMap((page) =>
    [...page.inlineCode, ...(page === reference ? [] : page.blocks.map(({ code }) => code))]
      .flatMap(commandLines)
      .map((line) => ({ file: page.file, line })),
  );
  expect(used.length).toBeGreaterThan(150);
  expect(
    used.filter(({ line }) => fault(line)).map(({ file, line }) => `${file}: ${line}: ${fault(line)}`),
  ).toEqual([]);
});

test.for([
  ['deploy', 'no command "deploy"'],
  ['app restart', 'no command "app restart"'],
  ['app env-vars set NAME', 'no command "app env-vars set"'],
  ['app logs live --follow', 'no option --follow'],
  ['app deployments list --json', 'no option --json'],
])('"%s" would be caught', ([line, message]) => {
  expect(fault(`${cli} ${line}`)).toBe(message);
});
