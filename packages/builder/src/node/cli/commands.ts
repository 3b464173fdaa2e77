import { styleText } from 'node:util';
import type { SiteOptions } from '../config/loadConfig.ts';
import { displayPath, formatProblems } from '../problems/problem.ts';
import { createProgress } from './progress.ts';

// Each command imports its own half of the builder, so that `--help` and `preview` start at once.

export interface CommandOptions extends SiteOptions {
  port?: number;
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
  const url = await serve(await liveFiles(options), options.port);
  console.log(`Serving the site at ${url}\nEdits show as you save. Press Ctrl+C to stop.`);
}

export async function previewCommand({ out, base, port }: CommandOptions): Promise<void> {
  const [{ builtFiles }, { serve }] = await Promise.all([
    import('../serve/preview.ts'),
    import('../serve/server.ts'),
  ]);
  const url = await serve(builtFiles(out, base), port);
  console.log(`Serving the build at ${url}\nPress Ctrl+C to stop.`);
}
