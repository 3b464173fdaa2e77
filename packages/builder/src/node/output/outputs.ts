// The one list of what a site publishes. A build writes all of it, and the dev server makes what is asked for.
import {
  DATA_FILE,
  MARKDOWN_TWIN,
  NOT_FOUND_DATA,
  NOT_FOUND_PAGE,
  sidebarFile,
  type RedirectRule,
} from '../../client/protocol.ts';
import { callHook } from '../hooks/callHook.ts';
import { outputMatcher } from '../hooks/outputPaths.ts';
import { checkedText } from '../hooks/results.ts';
import type { LoadedPage } from '../model/page.ts';
import type { LecternPlugin } from '../model/plugin.ts';
import type { Route, Site } from '../model/site.ts';
import type { Rendered } from '../render/renderer.ts';
import { finishedFiles } from './finishedFiles.ts';

/** Text, bytes, or a file on disk to copy. */
export type FileContent = string | Uint8Array | { file: string };
export type OutputFiles = [path: string, content: FileContent][];
/** `original` is a file on disk with the same text. It is copied, unless a plugin changes the text. */
type DraftFiles = [path: string, content: FileContent, original?: string][];

export interface RouteFiles {
  html: string;
  json: FileContent;
  /** A file that has this same HTML. */
  htmlFile?: string;
}

/** Some files that are made together. */
export interface Output {
  /** Whether a path, such as `/sitemap.xml`, may be one of them. */
  owns(path: string): boolean;
  make(): OutputFiles | Promise<OutputFiles>;
  /** It needs every page, and is worth starting early and keeping. */
  isCostly?: boolean;
}

/** The steps that a build and the dev server each take in their own way. */
interface OutputMaker {
  load(route: Route): LoadedPage | Promise<LoadedPage>;
  render(route: Route): RouteFiles | Promise<RouteFiles>;
  redirect(rule: RedirectRule): Rendered;
  notFound(): Rendered;
  /** By path without its leading slash. */
  bundledFiles: ReadonlyMap<string, string | Uint8Array>;
}

interface Draft extends Omit<Output, 'make'> {
  make(): DraftFiles | Promise<DraftFiles>;
}

type Render = () => ReturnType<OutputMaker['render']>;

function renderedOutput(htmlPaths: string[], dataPath: string | undefined, render: Render): Draft {
  return {
    owns: (path) => htmlPaths.includes(path) || path === dataPath,
    async make() {
      const { html, json, htmlFile }: RouteFiles = await render();
      const files: DraftFiles = htmlPaths.map((path) => [path, html, htmlFile]);
      return dataPath ? [...files, [dataPath, json]] : files;
    },
  };
}

/**
 * Where a page has two addresses, both hold the page. Hosts disagree on which of `a.html` and `a/index.html` answers
 * for `/a` and `/a/`, so a redirect from one to the other would go round in a loop on some.
 */
function routeOutput(route: string, { htmlCopies }: Site, render: Render): Draft {
  if (!route.endsWith('/')) return renderedOutput([route], undefined, render);
  const copy = htmlCopies.has(route) && route !== '/' ? [`${route.slice(0, -1)}.html`] : [];
  return renderedOutput([`${route}index.html`, ...copy], route + DATA_FILE, render);
}

function twinOutput(route: Route, maker: OutputMaker): Output {
  const twin = route.path + MARKDOWN_TWIN;
  return {
    owns: (path) => path === twin,
    async make() {
      const { markdown } = await maker.load(route);
      return markdown === undefined ? [] : [[twin, markdown]];
    },
  };
}

function pluginOutput(plugin: LecternPlugin, site: Site, maker: OutputMaker): Output {
  const owns = outputMatcher(site.plugins.outputs.get(plugin) ?? []);
  return {
    owns,
    isCostly: true,
    make: () => finishedFiles(plugin, owns, site, (route) => maker.load(route)),
  };
}

/** Of two outputs with one path, the later wins. So a site's own `404.html` or `sitemap.xml` replaces Lectern's. */
export function listOutputs(site: Site, maker: OutputMaker): Output[] {
  const { files: pluginFiles } = site.plugins;
  const { files: assets } = site.targets.assets;
  const { bundledFiles } = maker;
  const branches = new Map([...site.branches].map(([id, items]) => [`/${sidebarFile(id)}`, items]));
  const isPageFile = (path: string) => site.routes.has(path.replace(/index\.html$/, ''));
  // On macOS and Windows, the file of a redirect from `/Setup/` would be that of the page `/setup/`.
  const pageRoutes = new Set([...site.routes.keys()].map((route) => route.toLowerCase()));
  const outputs: Draft[] = [
    ...[...site.routes.values()].flatMap((route) => [
      twinOutput(route, maker),
      routeOutput(route.path, site, () => maker.render(route)),
    ]),
    ...[...site.redirects]
      .filter(([route]) => !pageRoutes.has(route.toLowerCase()))
      .map(([route, rule]) => routeOutput(route, site, () => maker.redirect(rule))),
    renderedOutput([NOT_FOUND_PAGE], NOT_FOUND_DATA, () => maker.notFound()),
    // A site's own plugins come before the default ones, and must win over them.
    ...site.config.plugins
      .filter(({ onFinish }) => onFinish)
      .map((plugin) => pluginOutput(plugin, site, maker))
      .reverse(),
    {
      owns: (path) => branches.has(path),
      make: () => [...branches].map(([path, items]) => [path, JSON.stringify(items)]),
    },
    { owns: (path) => pluginFiles.has(path), make: () => [...pluginFiles] },
    {
      owns: (path) => bundledFiles.has(path.slice(1)),
      make: () => [...bundledFiles].map(([path, content]) => [`/${path}`, content]),
    },
    {
      owns: (path) => assets.has(path) && !isPageFile(path),
      make: () => [...assets].filter(([path]) => !isPageFile(path)).map(([path, file]) => [path, { file }]),
    },
  ];
  return outputs.map((output) => ({ ...output, make: async () => withHtmlHooks(await output.make(), site) }));
}

async function withHtmlHooks(files: DraftFiles, { config, plugins: { host } }: Site): Promise<OutputFiles> {
  const changed: OutputFiles = [];
  for (const [path, content, original] of files) {
    if (typeof content !== 'string' || !path.endsWith('.html')) {
      changed.push([path, content]);
      continue;
    }
    let html = content;
    for (const plugin of config.plugins.filter(({ onHtml }) => onHtml)) {
      const call = { plugin, hook: 'onHtml', origin: config, page: path } as const;
      html =
        (await callHook(call, async () => checkedText(await plugin.onHtml?.({ path, html }, host)))) ?? html;
    }
    changed.push([path, original !== undefined && html === content ? { file: original } : html]);
  }
  return changed;
}
