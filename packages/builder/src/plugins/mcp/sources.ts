// Where a site's files come from. The names of those files are written out here and not imported, because the site
// may come from an earlier release.
import { decodePath, withoutBase, type SiteData } from '@lectern/theme/model';
import { readUpTo } from '../../endpoint/readBody.ts';

export interface Source {
  site: SiteData;
  /** What goes before a path to make a link. It is empty for a folder. */
  origin: string;
  /** The text of a file, by its decoded path with the base. Undefined if there is no such file. */
  read(path: string): Promise<string | undefined>;
  /** The same files, with the data of the locale at this base. */
  inLocale(base: string): Promise<Source | undefined>;
}

const TIMEOUT_MS = 15_000;
const MAX_FILE_BYTES = 100_000_000;
/** Several are tried, because each may be a static file or a redirect, which does not have the site's data. */
const PAGES_WITH_DATA = ['404.html', 'index.html', 'search/index.html'];

/** Every page carries what the whole site shares. */
function siteIn(html = ''): SiteData | undefined {
  const json = /<script type="application\/json" id="lectern-boot">(.*?)<\/script>/s.exec(html)?.[1];
  return json && JSON.parse(json).site;
}

async function findSite(read: Source['read']): Promise<SiteData | undefined> {
  for (const page of PAGES_WITH_DATA) {
    const site = siteIn(await read(page));
    if (site) return site;
  }
  return undefined;
}

/** Tabs and line breaks are refused too: URL parsing drops them, so `.\t.` would become `..`. */
const leavesFolder = (path: string) => /[\0\t\n\r\\]|(^|\/)\.\.(\/|$)/.test(path);

function sourceOf(site: SiteData, origin: string, readAny: Source['read']): Source {
  const read: Source['read'] = async (path) => (leavesFolder(path) ? undefined : readAny(path));
  return {
    site,
    origin,
    async read(path) {
      const text = await read(path);
      // Some hosts send a page in place of any missing file.
      return /^\s*<!doctype html/i.test(text ?? '') ? undefined : text;
    },
    async inLocale(base) {
      const other = await findSite((page) => read(base + page));
      return other && decodePath(other.base) === base ? sourceOf(other, origin, readAny) : undefined;
    },
  };
}

/** `read` takes a path below the base. */
export async function sourceOfFiles(name: string, read: Source['read']): Promise<Source> {
  const site = await findSite((page) => read(`/${page}`));
  if (!site) throw new Error(`There is no built site in ${name}. Run "lectern build" first.`);
  return sourceOf(site, '', async (path) => {
    const below = withoutBase(path, decodePath(site.base));
    return below && read(below);
  });
}

function sourceOfFolder(folder: string): Promise<Source> {
  // With no import, a bundler for another runtime has nothing to resolve.
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (!files) throw new Error(`This runtime cannot read the folder ${folder}. Give the site's URL instead.`);
  return sourceOfFiles(folder, (path) =>
    files.readFile(folder + path, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (!['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(error.code ?? '')) throw error;
      return undefined;
    }),
  );
}

async function download(url: URL): Promise<{ response: Response; text: string }> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const text = await readUpTo(response, MAX_FILE_BYTES);
    if (text === undefined) throw new Error(`it is over ${MAX_FILE_BYTES / 1e6} MB`);
    return { response, text };
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new Error(`${url} cannot be read (${cause instanceof Error ? cause.message : String(cause)}).`);
  }
}

/** The address may be that of any page. */
async function sourceOfUrl(address: string): Promise<Source> {
  if (!URL.canParse(address)) throw new Error(`"${address}" is not a URL.`);
  const { response: first, text: html } = await download(new URL(address));
  const start = new URL(first.url || address);
  const folder = start.origin + start.pathname.replace(/\/?$/, '/');
  const site = siteIn(html) ?? (await findSite(async (page) => (await download(new URL(page, folder))).text));
  if (!site && !first.ok)
    throw new Error(`${address} answered ${first.status}. Give the URL of a public site.`);
  if (!site)
    throw new Error(`${address} is not a site that Lectern built. Include the site's base path in the URL.`);
  return sourceOf(site, start.origin, async (path) => {
    const url = new URL(start.origin);
    url.pathname = path.replaceAll('%', '%25');
    const { response, text } = await download(url);
    // A storage bucket answers 403 for a missing file.
    if ([403, 404, 410].includes(response.status)) return undefined;
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    return text;
  });
}

export const sourceAt = async (place: string): Promise<Source> =>
  /^https?:\/\//i.test(place) ? sourceOfUrl(place) : sourceOfFolder(place);
