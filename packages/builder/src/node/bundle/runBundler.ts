import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { build, type Rolldown } from 'vite';
import { fieldOf } from '../config/validate.ts';
import type { PageModule } from '../model/page.ts';
import { InputError, messageOf, type Place, type Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { bundlerAdditions } from './bundlerAdditions.ts';
import { entryOf, SHELL_ENTRY } from './shellSource.ts';
import { PAGE_PREFIX, SHELL_ID, sitePlugin } from './sitePlugin.ts';

export type BundledFile = Rolldown.OutputChunk | Rolldown.OutputAsset;

export const THEME_ENTRY = 'theme';

/** Bundles the pages' modules in memory: for Node alone, or for the browser with the shell. */
export async function runBundler(
  site: Site,
  modules: PageModule[],
  target: 'browser' | 'server',
  problems: Problem[],
): Promise<BundledFile[]> {
  const forServer = target === 'server';
  const input = Object.fromEntries(modules.map(({ id }) => [entryOf(id), PAGE_PREFIX + id]));
  const { theme } = site.config;
  if (forServer && theme) input[THEME_ENTRY] = theme;
  const own: Problem[] = [];
  const added = await bundlerAdditions(site, target);
  const scriptNames = forServer ? '[name].mjs' : 'assets/[name]-[hash].js';
  try {
    const result = await build({
      configFile: false,
      envDir: false,
      publicDir: false,
      assetsInclude: /\.(docx?|pptx?|xlsx?|zip|rar)$/i,
      logLevel: 'silent',
      root: site.config.root,
      base: site.locale.base,
      plugins: [...added.plugins, sitePlugin(site, modules, own, forServer, added.adviceFor)],
      resolve: { alias: added.alias },
      // Settings that lie around the site's folder belong to other tools.
      css: { postcss: {} },
      tsconfig: fileURLToPath(new URL('../../../tsconfig.site.json', import.meta.url)),
      ssr: { noExternal: true },
      build: {
        write: false,
        ssr: forServer,
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: forServer ? input : { [SHELL_ENTRY]: SHELL_ID, ...input },
          preserveEntrySignatures: 'allow-extension',
          output: {
            entryFileNames: scriptNames,
            chunkFileNames: scriptNames,
            assetFileNames: 'assets/[name]-[hash][extname]',
          },
        },
      },
    });
    problems.push(...own);
    return [result].flat().flatMap((output) => ('output' in output ? output.output : []));
  } catch (error) {
    const errors = fieldOf(error, 'errors');
    const fallback = modules[0]?.place ?? site.config.placeOf('customCss');
    throw new InputError([
      ...own,
      ...(Array.isArray(errors) ? errors : [error]).map((one) =>
        toProblem(one, modules, fallback, added.owners),
      ),
    ]);
  }
}

function toProblem(
  error: unknown,
  modules: PageModule[],
  fallback: Place,
  owners: Map<string, string>,
): Problem {
  const text = stripVTControlCharacters(messageOf(error));
  const id = String(
    fieldOf(fieldOf(error, 'loc'), 'file') ??
      fieldOf(error, 'id') ??
      /" from "([^"]+)"/.exec(text)?.[1] ??
      '',
  );
  const line = Number(
    fieldOf(fieldOf(error, 'loc'), 'line') ?? /\[ [^\]]+:(\d+):\d+ \]/.exec(text)?.[1] ?? 1,
  );
  const page = modules.find((module) => id.includes(module.id));
  const reason = (
    text
      .split('\n')
      .find((part) => part.trim() && !/failed with \d+ error|^\[plugin [^\]]*\]( \S+)?$/.test(part)) ?? text
  )
    .replace(/^(\w*Error: )?(\[[^\]]+\]:? )*(Error: )?/, '')
    .replace(/\.$/, '');
  const place = page
    ? (page.files[0] ?? page.place)
    : isAbsolute(id)
      ? { file: id.replace(/\?.*/, ''), line }
      : fallback;
  const owner = owners.get(String(fieldOf(error, 'plugin')));
  const subject = owner ? `The plugin "${owner}" failed in "onBundle"` : 'This code cannot be bundled';
  return { file: place.file, line: place.line, message: `${subject}: ${reason}.` };
}
