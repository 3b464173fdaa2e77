import {
  decodePath,
  encodePath,
  latestVersion,
  type DocPageData,
  type DocsArea,
  type DocsVersion,
  type PageData,
  type SearchEngine,
  type SiteData,
} from '@lectern/theme/model';
import { MANIFEST_FILE } from '../../search/format.ts';
import { createLocalSearch } from '../../search/localSearch.ts';
import { PAGE_MARKDOWN_FILE } from '../../search/markdownSections.ts';
import type { Source } from './sources.ts';
import { ToolError } from './ToolError.ts';

/** The parts of `<route>index.json` that are used here. */
interface RouteData {
  page?: PageData;
  redirect?: { to?: string; anchors?: Record<string, string> };
}

const isNamed = (wanted: string, ...names: string[]) =>
  names.some(
    (name) => name.toLowerCase().replace(/^v(?=\d)/, '') === wanted.toLowerCase().replace(/^v(?=\d)/, ''),
  );

/** By its name or its label. */
export const versionOf = (area: DocsArea, wanted: string): DocsVersion | undefined =>
  area.versions.find(({ name }) => name === wanted) ??
  area.versions.find(({ name, label }) => isNamed(wanted, name, label)) ??
  (wanted === 'latest' ? latestVersion(area) : undefined);

/** One locale of a built site. Paths are decoded, and carry the base. */
export class Docs {
  readonly site: SiteData;
  readonly base: string;
  private readonly source: Source;
  private readonly made = new Map<(docs: Docs) => Promise<unknown>, Promise<unknown>>();
  private readonly locales: Map<string, Docs>;

  constructor(source: Source, locales = new Map<string, Docs>()) {
    this.source = source;
    this.site = source.site;
    this.base = decodePath(source.site.base);
    this.locales = locales.set(this.base, this);
  }

  read(path: string): Promise<string | undefined> {
    return this.source.read(path);
  }

  markdown(route: string): Promise<string | undefined> {
    return this.read(route + PAGE_MARKDOWN_FILE);
  }

  async routeData(route: string): Promise<RouteData | undefined> {
    return JSON.parse((await this.read(`${route}index.json`)) ?? 'null') ?? undefined;
  }

  async page(route: string): Promise<DocPageData | undefined> {
    const page = (await this.routeData(route))?.page;
    return page?.kind === 'doc' ? page : undefined;
  }

  /** A route as an agent can cite it, and ask for it again. */
  link(route: string, anchor?: string): string {
    return this.source.origin + encodePath(route) + (anchor ? `#${encodeURIComponent(anchor)}` : '');
  }

  /** The same for a link that the site wrote. */
  absolute(href: string): string {
    return this.source.origin + href;
  }

  /** Runs `make` once for as long as this site is open. A failure is not kept. */
  once<Value>(make: (docs: Docs) => Promise<Value>): Promise<Value> {
    const value = (this.made.get(make) as Promise<Value> | undefined) ?? make(this);
    this.made.set(make, value);
    value.catch(() => this.made.delete(make));
    return value;
  }

  /** Undefined where search is hosted or off. */
  engine(): Promise<SearchEngine | undefined> {
    return this.once(openEngine);
  }

  /** The base of each locale, the longest first. */
  localeBases(): string[] {
    const bases = this.site.i18n?.locales.map(({ base }) => decodePath(base)) ?? [this.base];
    return bases.sort((a, b) => b.length - a.length);
  }

  /** The same site in another language. `de` finds `de-CH`, and the other way round. */
  async inLocale(code: string | undefined): Promise<Docs> {
    const { i18n } = this.site;
    if (!code || !i18n) return this;
    const language = (tag: string) => tag.split(/[-_]/)[0] ?? '';
    const locale =
      i18n.locales.find((one) => isNamed(code, one.code, one.label)) ??
      i18n.locales.find((one) => isNamed(language(code), language(one.code)));
    if (!locale)
      throw new ToolError(
        `There is no locale "${code}". Use one of: ${i18n.locales.map((one) => one.code).join(', ')}.`,
      );
    return this.atBase(decodePath(locale.base));
  }

  async atBase(base: string): Promise<Docs> {
    const known = this.locales.get(base);
    if (known) return known;
    const source = await this.source.inLocale(base);
    if (!source) throw new ToolError(`The locale at ${base} is not part of this build.`);
    return new Docs(source, this.locales);
  }

  /** The version to use in each docs area: the wanted one where the area has it, else the latest. */
  versions(wanted: string | undefined): Map<DocsArea, DocsVersion> {
    const areas = this.site.docs ?? [];
    const isVersioned = areas.some(({ versions }) => versions.length > 1);
    if (wanted && isVersioned && !areas.some((area) => versionOf(area, wanted))) {
      const names = new Set(areas.flatMap(({ versions }) => versions.map(({ name }) => name)));
      throw new ToolError(`There is no version "${wanted}". Use one of: ${[...names].join(', ')}.`);
    }
    return new Map(
      areas.flatMap((area) => {
        const version = (wanted && versionOf(area, wanted)) || latestVersion(area);
        return version ? [[area, version] as const] : [];
      }),
    );
  }
}

async function openEngine(docs: Docs): Promise<SearchEngine | undefined> {
  if ((await docs.read(docs.base + MANIFEST_FILE)) === undefined) return undefined;
  return createLocalSearch(
    async (path) =>
      (await docs.read(docs.base + path)) ?? Promise.reject(new Error(`${docs.base + path} is missing.`)),
  );
}
