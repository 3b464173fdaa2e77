import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { PluginCommand } from '../model/command.ts';
import { BASE_RULE, isPlainPath, withSlashes } from '../model/folderPath.ts';
import { formatProblems } from '../model/formatProblems.ts';
import { InputError, UsageError } from '../model/problem.ts';
import {
  buildCommand,
  checkCommand,
  devCommand,
  initCommand,
  mcpCommand,
  previewCommand,
  type CommandOptions,
} from './commands.ts';
import { importDiffCommand, importPdfCommand } from './defaultPlugins.ts';
import { addDiffOptions } from './diffOptions.ts';
import { ignoreFlag } from './ignoreFlag.ts';
import { createProgress } from './progress.ts';

function parseBase(value: string): string {
  if (!isPlainPath(value)) throw new InvalidArgumentError(`It ${BASE_RULE}`);
  return withSlashes(value);
}

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('It must be a number from 0 to 65535.');
  return Number(value);
}

const program = new Command('lectern')
  .description('Turns a folder of Markdown and MDX into a documentation site.')
  .version(createRequire(import.meta.url)('../../../package.json').version)
  .showHelpAfterError('Add --help to see the commands and flags.');

/** Exits when the output is written, even if a site's own code has left a timer running. */
const exitOnceWritten = () => process.stdout.write('', () => process.stderr.write('', () => process.exit()));

function addCommand(
  name: string,
  description: string,
  run: (options: CommandOptions, folder: string) => Promise<void>,
  folderIs = "the site's folder",
) {
  return program
    .command(name)
    .description(description)
    .argument('[folder]', folderIs, '.')
    .action(async (folder: string, { out, ...flags }: Partial<CommandOptions>) => {
      // The bundler reports real paths, and they must match the site's.
      const root = existsSync(folder) ? realpathSync(folder) : resolve(folder);
      try {
        await run({ ...flags, root, out: out === undefined ? join(root, 'dist') : resolve(out) }, folder);
      } catch (error) {
        if (error instanceof InputError) console.error(formatProblems(error.problems, root).join('\n'));
        else if (error instanceof UsageError) console.error(error.message);
        else throw error;
        process.exit(1);
      }
      if (run === buildCommand || run === checkCommand) exitOnceWritten();
    });
}

/** A command in a plugin's folder, which is imported only when it runs. It gets its flags as they were typed. */
function addPluginCommand<Options>(
  name: string,
  description: string,
  load: () => Promise<{ run: PluginCommand<Options> }>,
): Command {
  const command: Command = addCommand(name, description, async (flags) => {
    const [{ run }, { commandTools }] = await Promise.all([load(), import('./commandTools.ts')]);
    const progress = createProgress();
    const options = command.opts() as Options;
    process.exitCode = (await run(commandTools(flags, progress), options).finally(progress.clear)) ?? 0;
    exitOnceWritten();
  });
  return command;
}

const addBase = (command: Command, description = 'the path where the site is served, such as /help/') =>
  command.option('--base <path>', description, parseBase);

const addLocale = (command: Command, description: string) =>
  command.option('--locale <code>', description, (code, earlier: string[] = []) => [...earlier, code]);

const brokenLinksOption = () =>
  new Option('--broken-links <action>', 'whether a broken link, image or anchor fails the build').choices([
    'error',
    'warn',
  ]);

const OUT = "the folder of the build (default: dist in the site's folder)";

/** `dev`, `build` and `preview` all accept these, so that one list of flags works for the three. */
function addSiteOptions(
  command: Command,
  { out = OUT, base }: { out?: string; base?: string } = {},
): Command {
  return addBase(command.option('--out <dir>', out), base)
    .addOption(brokenLinksOption())
    .option('--port <number>', 'the port to serve on (default: the first free one from 3000)', parsePort);
}

const MCP_OPTION = ['--mcp', 'also serve the docs to AI agents, at /mcp'] as const;

const dev = addCommand('dev', 'serve the site from its sources, and show each edit', devCommand);
addSiteOptions(dev, { out: 'a folder of builds to leave out of the site; dev writes no files' });
addLocale(dev, 'the locale to load first').option(...MCP_OPTION);
ignoreFlag(dev, '--broken-links', 'broken links are always shown and never stop the server');

const build = addSiteOptions(addCommand('build', 'write the site as static files', buildCommand));
addLocale(build, 'build only this locale; repeat it for several').option(
  '--no-cache',
  'use nothing from an earlier build, and keep nothing for the next',
);
ignoreFlag(build, '--port', 'a build starts no server');

const preview = addCommand('preview', 'serve the last build', previewCommand);
addSiteOptions(preview, { base: 'stop with an error if the build was made for another base path' })
  .option('--csp', 'send the Content-Security-Policy from _headers')
  .option(...MCP_OPTION);
ignoreFlag(preview, '--broken-links', 'links are checked when the site is built');

addCommand('init', 'write a small site to start from', initCommand).option(
  '--github',
  'add a workflow that reviews pull requests and publishes on GitHub Pages',
);
addLocale(
  addBase(
    addCommand('check', 'list the URLs and anchors of an old site that no longer resolve', checkCommand),
  ),
  'check only this locale; repeat it for several',
).requiredOption('--against <path>', 'the old build folder, or its sitemap file');
addLocale(
  addBase(
    addDiffOptions(addPluginCommand('diff', 'write a report of what changed in the site', importDiffCommand)),
  ),
  'compare only this locale; repeat it for several',
);
addLocale(
  addBase(
    addPluginCommand('pdf', 'write the docs as one book, with your Chromium or Chrome', importPdfCommand),
  ),
  'the locale to print (default: the first)',
)
  .option('--out <file>', 'the PDF file (default: docs.pdf in the folder)')
  .option('--only <part>', 'a category, a docs area or a route, such as "Guides" or /guides/')
  .addOption(new Option('--paper <size>', 'the size of the sheets (default: a4)').choices(['a4', 'letter']))
  .addOption(brokenLinksOption());
addCommand(
  'mcp',
  'serve a built or published site to an AI agent, over stdio',
  mcpCommand,
  "the site's folder, its build, or its URL",
).option('--out <dir>', OUT);

// Exiting by hand runs the handlers that remove a half-written build.
for (const signal of ['SIGINT', 'SIGTERM'] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

await program.parseAsync();
