import type { ContentNode, PageData } from '@lectern/theme/model';
import { compilePage, type CompiledPage, type CompileSettings } from '../content/compile/compilePage.ts';
import type { Source } from '../content/readSource.ts';
import { contentHash } from '../files/hash.ts';
import { observing, type Observation } from '../files/observations.ts';
import type { Linker } from '../links/linker.ts';
import { deferContent, isDeferred } from '../model/deferredContent.ts';
import type { Site } from '../model/site.ts';
import type { CacheFile } from './CacheFile.ts';
import { observedSettings, stillHold } from './questions.ts';
import { settingsKey } from './settingsKey.ts';

/** A compiled page without its content, which has an entry of its own. */
interface Summary extends Omit<CompiledPage, 'content' | 'anchors'> {
  anchors: string[];
  observations: Observation[];
}

interface Content {
  /** A hash of everything that the content is made from. */
  key: string;
  read(): ContentNode[];
  isStored: boolean;
}

const caches = new WeakMap<Site, CompileCache>();

/** A site's own compile steps may read any file and have side effects, so their results cannot be cached. */
const hasUnknownSteps = ({ config: { plugins, markdown } }: Site) =>
  [markdown.remarkPlugins, markdown.rehypePlugins].some((list) => list?.length) ||
  plugins.some(({ onSource, onCompile, cacheKey }) => (onSource ?? onCompile) && cacheKey === undefined);

/** Keeps compiled docs pages from one build to the next. */
export class CompileCache {
  private readonly file: CacheFile;
  private readonly siteKey: string;
  private readonly byNodes = new WeakMap<ContentNode[], Content>();
  private readonly byPage = new Map<PageData, Content>();

  private constructor(file: CacheFile, siteKey: string) {
    this.file = file;
    this.siteKey = siteKey;
  }

  /** From now on the site's docs pages are compiled through the cache, unless that could give a wrong one. */
  static open(site: Site, file: CacheFile): CompileCache | undefined {
    const siteKey = !hasUnknownSteps(site) && settingsKey(site, [...site.plugins.components.keys()]);
    if (siteKey) caches.set(site, new CompileCache(file, siteKey));
    return caches.get(site);
  }

  static of = (site: Site) => caches.get(site);

  /** As `compilePage`, except that the content is there only once the page's data is given to `adopt`. */
  async compile(source: Source, settings: CompileSettings, { anchorLinks }: Linker): Promise<CompiledPage> {
    const key = this.keyOf(source);
    const { problems } = settings;
    const [knownProblems, knownLinks] = [problems.length, anchorLinks.length];
    const stored = this.find(key, settings);
    if (stored && problems.length === knownProblems) return stored;
    [problems.length, anchorLinks.length] = [knownProblems, knownLinks];

    const [page, observations] = await observing(() => compilePage(source, observedSettings(settings)));
    const { content, anchors, ...rest } = page;
    // A page with a warning is compiled every time, so the warning is always repeated and always current.
    if (
      !anchors ||
      problems.length > knownProblems ||
      observations.some(([question]) => question === 'unknown')
    )
      return page;
    const summary = Buffer.from(
      JSON.stringify({ ...rest, anchors: [...anchors], observations } satisfies Summary),
    );
    this.file.set(key, summary);
    this.byNodes.set(content, { key: contentKey(key, observations), read: () => content, isStored: false });
    return page;
  }

  /** Whether an earlier build compiled this same text. */
  mayHave(source: Source): boolean {
    return this.file.get(this.keyOf(source)) !== undefined;
  }

  adopt(data: PageData & { content: ContentNode[] }): void {
    const content = this.byNodes.get(data.content);
    if (!content) return;
    deferContent(data, content.read);
    this.byPage.set(data, content);
  }

  /** Call it once code has its colours. Content that a plugin has seen may have been changed, and is not kept. */
  storeContents(): void {
    for (const [data, { key, read, isStored }] of this.byPage)
      if (!isStored && isDeferred(data)) this.file.set(key, Buffer.from(JSON.stringify(read())));
  }

  /** A key for a page's content, found without reading it. Undefined if a plugin may have changed the content. */
  keyOfContent(data: PageData): string | undefined {
    return isDeferred(data) ? this.byPage.get(data)?.key : undefined;
  }

  private keyOf({ file, rawFrontMatter, frontMatter, body }: Source): string {
    return contentHash(JSON.stringify([this.siteKey, file, rawFrontMatter, frontMatter]) + body);
  }

  private find(pageKey: string, settings: CompileSettings): CompiledPage | undefined {
    const summary = this.file.get(pageKey);
    if (!summary) return undefined;
    const { anchors, observations, ...rest }: Summary = JSON.parse(summary.toString());
    const key = contentKey(pageKey, observations);
    const bytes = this.file.get(key);
    if (!bytes || !stillHold(observations, settings)) return undefined;
    const content: ContentNode[] = [];
    this.byNodes.set(content, { key, read: () => JSON.parse(bytes.toString()), isStored: true });
    return { ...rest, content, anchors: new Set(anchors) };
  }
}

const contentKey = (pageKey: string, observations: Observation[]) =>
  pageKey + contentHash(JSON.stringify(observations.map(([, , answer]) => answer)));
