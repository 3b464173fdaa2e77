import { dirname, resolve } from 'node:path';
import { styleText } from 'node:util';
import { withAskAi } from '../../plugins/ask/withAskAi.ts';
import type { SiteOptions } from '../config/loadConfig.ts';
import { displayPath, formatProblems } from '../model/problem.ts';
import { createProgress } from './progress.ts';

// Each command imports its own half of the builder, so that `--help` and `preview` start at once.

export interface CommandOptions extends SiteOptions {
  port?: number;
  csp?: boolean;
  against?: string;
}

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export async function buildCommand(options: CommandOptions): Promise<void> {
  const progress = createProgress();
  const [{ loadConfig }, { build }] = await Promise.all([
    import('../config/loadConfig.ts'),
    import('../output/build.ts'),
  ]);
  const config = await loadConfig(options);
  const result = await build(config, progress.report).finally(progress.clear);
  const errors = formatProblems(result.errors, config.root);
  const warnings = formatProblems(result.warnings, config.root);

  if (warnings.length > 0)
    console.warn(`${styleText('yellow', count(warnings.length, 'warning'))}\n${warnings.join('\n')}\n`);
  if (errors.length > 0) {
    const onlyLinks = result.errors.every(({ kind }) => kind === 'brokenLink');
    const advice = onlyLinks ? ' To build all the same, add --broken-links warn.' : '';
    console.error(
      `${errors.join('\n')}\n\n${styleText('red', `The build failed with ${count(errors.length, 'problem')}.`)} Nothing was written.${advice}`,
    );
    process.exitCode = 1;
    return;
  }
  const made =
    count(result.pages, 'page') + (result.redirects > 0 ? ` and ${count(result.redirects, 'redirect')}` : '');
  const out = displayPath(config.out, process.cwd());
  console.log(`${styleText('green', `Built ${made}`)} into ${out} in ${process.uptime().toFixed(1)} s.`);
  if (!config.url)
    console.log(
      'Before you publish, set "url" in lectern.config.ts: search engines need full URLs in the sitemap.',
    );
}

export async function devCommand(options: CommandOptions): Promise<void> {
  const [{ liveFiles }, { serve }] = await Promise.all([
    import('../serve/dev.ts'),
    import('../serve/server.ts'),
  ]);
  const url = await serve(await withAskAi(await liveFiles(options)), options.port);
  console.log(`Serving the site at ${url}\nEdits show as you save. Press Ctrl+C to stop.`);
}

export async function previewCommand({ out, base, port, csp }: CommandOptions): Promise<void> {
  const [{ builtFiles }, { serve }] = await Promise.all([
    import('../serve/preview.ts'),
    import('../serve/server.ts'),
  ]);
  const url = await serve(await withAskAi(builtFiles(out, base, csp)), port);
  console.log(`Serving the build at ${url}\nPress Ctrl+C to stop.`);
}

export async function initCommand({ root }: CommandOptions): Promise<void> {
  const { init } = await import('../init/init.ts');
  const written = init(root).map((path) => `  ${path}`);
  const folder = root === process.cwd() ? '' : ` ${displayPath(root, process.cwd())}`;
  // Whoever came through npx has no `lectern` on the PATH.
  const command = process.env.npm_command === 'exec' ? 'npx lectern' : 'lectern';
  console.log(`Wrote\n${written.join('\n')}\nTo see the site, run "${command} dev${folder}".`);
}

export async function checkCommand(options: CommandOptions): Promise<void> {
  const progress = createProgress();
  const [{ loadConfig }, { check }] = await Promise.all([
    import('../config/loadConfig.ts'),
    import('../check/check.ts'),
  ]);
  const against = resolve(options.against ?? '');
  const config = await loadConfig(options);
  const { urls, anchors, lost, redirects } = await check(config, against, progress.report).finally(
    progress.clear,
  );
  const all = `${count(urls, 'URL')} and ${count(anchors, 'anchor')}`;
  if (lost.length === 0) return console.log(styleText('green', `All ${all} still resolve.`));

  const rules = redirects.map(
    ({ from, to }) => `  { from: ${JSON.stringify(from)}, to: ${JSON.stringify(to)} },`,
  );
  console.log(formatProblems(lost, dirname(against)).join('\n'));
  const where = config.docusaurus ? 'the options of @docusaurus/plugin-client-redirects' : 'the config';
  if (rules.length > 0)
    console.log(
      `\nCheck these suggestions, then add them to ${where}:\n\nredirects: [\n${rules.join('\n')}\n],`,
    );
  console.error(`\n${styleText('red', `Lost: ${lost.length.toLocaleString('en')} of ${all}.`)}`);
  process.exitCode = 1;
}
