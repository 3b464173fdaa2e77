import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import {
  decodePath,
  encodePath,
  isExternal,
  normalizeRoute,
  splitHref,
  withoutBase,
  type PageData,
} from '@lectern/theme/model';
import { contentHash, isFile } from '../../../toolkit.ts';

export const NOT_FOUND_PAGE = '/404.html';

/** A page or a redirect. */
export interface BuiltPage {
  /** Below the base, with the locale's folder. */
  route: string;
  /** The path of its HTML. */
  path: string;
  /** Left out for a file from `static/`. */
  data?: Pick<PageData, 'kind' | 'title' | 'description'> & Partial<Omit<DocData, 'kind' | 'content'>>;
  redirect?: { to: string; isTemporary?: boolean };
}

type DocData = Extract<PageData, { kind: 'doc' }>;

function parseJson<Value>(text: string | undefined): Value | undefined {
  try {
    return JSON.parse(text ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** The base of the build in a folder, if there is one. It is read from a page, because CI artifacts often lose dot files. */
export function baseOfBuild(folder: string): string | undefined {
  const file = join(folder, NOT_FOUND_PAGE);
  const boot = isFile(file)
    ? /id="lectern-boot">(.*?)<\/script>/s.exec(readFileSync(file, 'utf8'))
    : undefined;
  const marker = join(folder, '.lectern-output.json');
  return (
    (isFile(marker) ? parseJson<{ base?: string }>(readFileSync(marker, 'utf8'))?.base : undefined) ??
    parseJson<{ site?: { base?: string } }>(boot?.[1])?.site?.base
  );
}

/** An output folder of this or an earlier Lectern. With no folder, it is a site that does not exist. */
export class Build {
  /** Not percent-encoded. */
  readonly base: string;
  /** From the published path to the one on disk. */
  readonly files = new Map<string, string>();
  readonly pages = new Map<string, BuiltPage>();
  private readonly hashes = new Map<string, string>();

  constructor(folder: string | undefined, base: string, covers: (route: string) => boolean = () => true) {
    this.base = decodePath(base);
    if (folder !== undefined) this.list(folder, '/');
    // A sidebar is large, and only the first page that has it needs to keep it.
    const sidebars = new Set<string>();
    for (const path of [...this.files.keys()].sort()) {
      if (!path.endsWith('.html') || path.endsWith(NOT_FOUND_PAGE)) continue;
      const route = normalizeRoute(path);
      if (!covers(route)) continue;
      const page = this.readPage(route, path);
      if (page.data?.sidebar) {
        const { sidebar, docs } = page.data;
        const id = [route.split('/')[1], docs?.area, docs?.version, sidebar.name].join();
        if (sidebars.has(id)) page.data.sidebar = { name: sidebar.name, items: [] };
        sidebars.add(id);
      }
      // A site may have a page both as `a.html` and as `a/index.html`, one of them a redirect.
      if (!page.redirect || !this.pages.has(route)) this.pages.set(route, page);
    }
  }

  text(path: string): string | undefined {
    const file = this.files.get(path);
    return file === undefined ? undefined : readFileSync(file, 'utf8');
  }

  json<Value>(path: string): Value | undefined {
    return parseJson(this.text(path));
  }

  /** The path below the base that a URL in the file `from` leads to, if it stays on the site. */
  pathOf(url: string, from = '/'): string | undefined {
    const { path } = splitHref(url);
    if (!path || isExternal(url)) return undefined;
    const full = path.startsWith('/')
      ? path
      : posix.join(encodePath(this.base + from.slice(1)).replace(/[^/]*$/, ''), path);
    return withoutBase(decodePath(full).normalize(), this.base);
  }

  /** A hash of the file that a URL leads to, so that a renamed picture counts as the same. For other URLs, the URL. */
  contentOf(url: string, from?: string): string {
    const file = this.files.get(this.pathOf(url, from) ?? '');
    if (file === undefined) return url.startsWith('data:') ? contentHash(url) : url;
    const hash = this.hashes.get(file) ?? contentHash(readFileSync(file));
    this.hashes.set(file, hash);
    return hash;
  }

  /** Where a link leads, whatever the base and `trailingSlash` are. `moves` gives the routes that pages have now. */
  targetOf(href: string, from?: string, moves?: ReadonlyMap<string, string>): string {
    const path = this.pathOf(href, from);
    if (path === undefined) return href;
    const { search, hash } = splitHref(href);
    const route = normalizeRoute(path);
    const isFileLink = this.files.has(path) && !path.endsWith('.html');
    return (isFileLink ? path : (moves?.get(route) ?? route)) + search + decodePath(hash);
  }

  private list(folder: string, prefix: string): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const [file, path] = [join(folder, entry.name), prefix + entry.name.normalize()];
      if (entry.isFile()) this.files.set(path, file);
      else if (entry.isDirectory() && entry.name !== '.git') this.list(file, `${path}/`);
    }
  }

  private readPage(route: string, path: string): BuiltPage {
    const found = path.endsWith('/index.html')
      ? this.json<{ shell?: string; page?: DocData; redirect?: Partial<BuiltPage['redirect']> }>(
          `${route}index.json`,
        )
      : undefined;
    const { page, redirect } = found?.shell ? found : {};
    if (redirect?.to !== undefined) return { route, path, redirect: { ...redirect, to: redirect.to } };
    if (page) {
      const { content: _, ...data } = page;
      return { route, path, data };
    }
    const to = /<meta[^>]+http-equiv=["']?refresh[^>]*url=([^"'>]*)/i.exec(this.text(path) ?? '')?.[1];
    return { route, path, redirect: to === undefined ? undefined : { to } };
  }
}
