import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { styleText } from 'node:util';
import { findFile, relativePath } from '../files/paths.ts';
import type { Flags } from '../model/config.ts';
import { formatCount } from '../model/formatCount.ts';
import { distinctProblems, formatProblems } from '../model/formatProblems.ts';
import { displayPath } from '../model/problem.ts';
import { createProgress } from './progress.ts';

// Each command imports its own half of the builder, so that `--help` and `preview` start at once.

export interface CommandOptions extends Flags {
  port?: number;
  csp?: boolean;
  cache?: boolean;
  against?: string;
  github?: boolean;
}

/** Where the server of `dev` or `preview` answers agents, as a line to print. */
const mcpLine = ({ mcp }: Flags, url: string, base: string) =>
  mcp ? `\nThe MCP server is at ${new URL(`${base}mcp`, url)}` : '';

export async function buildCommand(options: CommandOptions): Promise<void> {
  const progress = createProgress();
  const [{ openConfig }, { build }, { openCacheFolder }] = await Promise.all([
    import('./openConfig.ts'),
    import('../output/build.ts'),
    import('../cache/cacheFolder.ts'),
  ]);
  const config = await openConfig(options);
  const cacheFolder = options.cache ? openCacheFolder(options.root) : undefined;
  const result = await build(config, { ...options, cacheFolder }, progress.report).finally(progress.clear);
  const errors = formatProblems(result.errors, config.root);
  const warnings = formatProblems(result.warnings, config.root);

  if (warnings.length > 0)
    console.warn(
      `${styleText('yellow', formatCount(distinctProblems(result.warnings).length, 'warning'))}\n${warnings.join('\n')}\n`,
    );
  if (errors.length > 0) {
    const onlyLinks = result.errors.every(({ kind }) => kind === 'brokenLink');
    const advice = onlyLinks ? ' To build anyway, add --broken-links warn.' : '';
    console.error(
      `${errors.join('\n')}\n\n${styleText('red', `The build failed with ${formatCount(distinctProblems(result.errors).length, 'problem')}.`)} Nothing was written.${advice}`,
    );
    process.exitCode = 1;
    return;
  }
  const made =
    formatCount(result.pages, 'page') +
    (result.redirects > 0 ? ` and ${formatCount(result.redirects, 'redirect')}` : '');
  const out = displayPath(options.out, process.cwd());
  console.log(`${styleText('green', `Built ${made}`)} into ${out} in ${process.uptime().toFixed(1)} s.`);
  if (!config.url)
    console.log('Before you publish, set "url" in lectern.config.ts: the sitemap and feeds need full URLs.');
}

export async function devCommand(options: CommandOptions): Promise<void> {
  const [{ openConfig }, { liveFiles }, { serve }] = await Promise.all([
    import('./openConfig.ts'),
    import('../serve/dev.ts'),
    import('../serve/server.ts'),
  ]);
  const files = await liveFiles(options, openConfig);
  const url = await serve(files, options.port);
  console.log(
    `Serving the site at ${url}${mcpLine(options, url, files.base())}\nYour edits appear when you save them. Press Ctrl+C to stop.`,
  );
}

export async function previewCommand(options: CommandOptions): Promise<void> {
  const [{ servingPlugins }, { builtFiles }, { startPlugins }, { serve }] = await Promise.all([
    import('./servingPlugins.ts'),
    import('../serve/preview.ts'),
    import('../serve/pluginHandlers.ts'),
    import('../serve/server.ts'),
  ]);
  const files = builtFiles(options.out, options.base, options.csp);
  const config = await servingPlugins(options);
  const url = await serve(
    { ...files, intercept: await startPlugins(config.plugins, config, files) },
    options.port,
  );
  console.log(`Serving the build at ${url}${mcpLine(options, url, files.base())}\nPress Ctrl+C to stop.`);
}

/** `site` is a URL or a folder as it was typed. Standard output belongs to the protocol. */
export async function mcpCommand({ root, out }: CommandOptions, site: string): Promise<void> {
  const [{ importMcpCommand }, { isOutputFolder }] = await Promise.all([
    import('./defaultPlugins.ts'),
    import('../files/marker.ts'),
  ]);
  const place = /^https?:\/\//i.test(site)
    ? site
    : ([root, out].find(isOutputFolder) ?? (existsSync(out) ? out : root));
  await (await importMcpCommand()).serveOverStdio(place);
}

export async function initCommand({ root, github }: CommandOptions): Promise<void> {
  const [{ init }, { planWorkflow }, { CONFIG_FILES }, { otherConfigFiles }] = await Promise.all([
    import('../init/init.ts'),
    import('../init/planWorkflow.ts'),
    import('../config/loadConfig.ts'),
    import('./defaultPlugins.ts'),
  ]);
  const configFiles = [...CONFIG_FILES, ...(await otherConfigFiles())];
  // First, so that nothing is written if it is refused.
  const plan = github ? planWorkflow(root) : undefined;
  const paths = plan && findFile(root, configFiles) ? [] : init(root, configFiles);
  const workflow = plan?.write();
  const written = [...paths, ...(workflow ? [relativePath(root, workflow.file)] : [])].map(
    (path) => `  ${path}`,
  );
  const folder = root === process.cwd() ? '' : ` ${displayPath(root, process.cwd())}`;
  // Whoever came through npx has no `lectern` on the PATH.
  const command = process.env.npm_command === 'exec' ? 'npx lectern' : 'lectern';
  console.log(`Wrote\n${written.join('\n')}\nTo see the site, run "${command} dev${folder}".`);
  if (workflow)
    console.log(
      `\nTo publish it:\n${workflow.steps.map((step, index) => `  ${index + 1}. ${step}`).join('\n')}`,
    );
}

export async function checkCommand(options: CommandOptions): Promise<void> {
  const progress = createProgress();
  const [{ openConfig }, { check }] = await Promise.all([
    import('./openConfig.ts'),
    import('../check/check.ts'),
  ]);
  const against = resolve(options.against ?? '');
  const config = await openConfig(options);
  const result = await check(config, options, against, progress.report).finally(progress.clear);
  const { urls, anchors, lostUrls, lostAnchors, lost, changed, redirects } = result;
  if (changed.length > 0) {
    const heading = `The text of ${formatCount(changed.length, 'page')} is very different from the old build`;
    console.log(`${styleText('yellow', heading)}\n${formatProblems(changed, config.root).join('\n')}\n`);
  }
  const [allUrls, allAnchors] = [formatCount(urls, 'URL'), formatCount(anchors, 'anchor')];
  const summary = `Lost: ${lostUrls.toLocaleString('en')} of ${allUrls}, and ${lostAnchors.toLocaleString('en')} of ${allAnchors}.`;
  if (lost.length === 0)
    return console.log(`All ${allUrls} and ${allAnchors} still resolve.\n${styleText('green', summary)}`);

  const rules = redirects.map(
    ({ from, to }) => `  { from: ${JSON.stringify(from)}, to: ${JSON.stringify(to)} },`,
  );
  console.log(formatProblems(lost, dirname(against)).join('\n'));
  if (rules.length > 0)
    console.log(
      `\nCheck these suggestions, then add them to ${config.conventions.redirectsPlace}:\n\nredirects: [\n${rules.join('\n')}\n],`,
    );
  // On the same stream as the list, so that it is the last line.
  console.log(`\n${styleText('red', summary)}`);
  process.exitCode = 1;
}
