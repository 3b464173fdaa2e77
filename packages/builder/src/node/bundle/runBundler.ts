import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import type { PageModule } from '../model/page.ts';
import type { Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { bundlerAdditions } from './bundlerAdditions.ts';
import { BundleError } from './BundleError.ts';
import { ImportGraph } from './ImportGraph.ts';
import { readyMermaid } from './readyMermaid.ts';
import { shakeRouter } from './shakeRouter.ts';
import { entryOf, SHELL_ENTRY, THEME_ENTRY } from './shellSource.ts';
import { missingImport } from './missingImport.ts';
import { PAGE_PREFIX, SHELL_ID, sitePlugin } from './sitePlugin.ts';
import { toProblems, type ModuleProblem } from './toProblems.ts';

export type BundledFile = Rolldown.OutputChunk | Rolldown.OutputAsset;

export const SITE_TSCONFIG = fileURLToPath(new URL('../../../tsconfig.site.json', import.meta.url));

export const filesOf = (result: Awaited<ReturnType<typeof build>>): BundledFile[] =>
  [result].flat().flatMap((output) => ('output' in output ? output.output : []));

/** Bundles the pages' modules in memory: for Node alone, or for the browser with the shell. `libraries` leaves React and the theme out. */
export async function runBundler(
  site: Site,
  modules: PageModule[],
  target: 'browser' | 'server',
  problems: Problem[],
  libraries?: Plugin,
): Promise<BundledFile[]> {
  const found: ModuleProblem[] = [];
  const broken = new Set<string>();
  // A file that cannot be read ends a run before the imports are checked. So the next run goes without it.
  for (;;) {
    const graph = new ImportGraph();
    const known = broken.size;
    const output = await runOnce(site, modules, target, { found, broken, graph }, libraries);
    const errors = found.filter(({ kind }) => kind === undefined);
    if (output && errors.length === 0) {
      problems.push(...found);
      return output;
    }
    if (graph.isKnown || broken.size === known)
      throw new BundleError(
        errors.map(({ id, ...problem }) => ({ ...problem, ...graph.usersOf(id ?? problem.file) })),
      );
  }
}

interface Findings {
  found: ModuleProblem[];
  /** The ids of the modules that failed. They are left out. */
  broken: Set<string>;
  graph: ImportGraph;
}

async function runOnce(
  site: Site,
  modules: PageModule[],
  target: 'browser' | 'server',
  { found, broken, graph }: Findings,
  libraries: Plugin | undefined,
): Promise<BundledFile[] | undefined> {
  const forServer = target === 'server';
  const entries = modules.filter(({ id }) => !broken.has(`\0${PAGE_PREFIX}${id}`));
  const input = Object.fromEntries(entries.map(({ id }) => [entryOf(id), PAGE_PREFIX + id]));
  const { theme } = site.config;
  if (forServer && theme) input[THEME_ENTRY] = theme;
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
      plugins: [
        ...added.plugins,
        readyMermaid(site.locale.base, forServer),
        libraries,
        sitePlugin(site, modules, found, forServer, added.adviceFor),
        shakeRouter,
        graph.plugin,
      ],
      resolve: { alias: added.alias },
      // A PostCSS config or tsconfig.json near the site's folder belongs to another tool.
      css: { postcss: {} },
      tsconfig: SITE_TSCONFIG,
      ssr: { noExternal: true },
      build: {
        write: false,
        ssr: forServer,
        // React's warnings name components.
        ...(libraries && { minify: false, cssMinify: false }),
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: forServer ? input : { [SHELL_ENTRY]: SHELL_ID, ...input },
          external: broken.size > 0 ? (id) => broken.has(id) : undefined,
          // Vite would stop at the first import that a package cannot resolve.
          onLog(_level, { code, id, exporter }) {
            if (code === 'UNRESOLVED_IMPORT' && id && exporter)
              found.push(missingImport(id, exporter, added.adviceFor));
          },
          preserveEntrySignatures: 'allow-extension',
          output: {
            entryFileNames: scriptNames,
            chunkFileNames: scriptNames,
            assetFileNames: 'assets/[name]-[hash][extname]',
          },
        },
      },
    });
    return filesOf(result);
  } catch (error) {
    const fallback = modules[0]?.place ?? site.config.placeOf('customCss');
    for (const problem of toProblems(error, modules, fallback, added.owners)) {
      found.push(problem);
      if (problem.id) broken.add(problem.id);
    }
    return undefined;
  }
}
