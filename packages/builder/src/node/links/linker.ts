import { dirname, join, posix, resolve } from 'node:path';
import { decodePath, isExternal, normalizeRoute, splitHref, withoutBase } from '@lectern/theme/model';
import { isFile, linkTarget, MARKDOWN_FILE } from '../files/paths.ts';
import { originalFile } from '../files/translations.ts';
import type { AnchorLink, LinkedPage } from '../model/page.ts';
import type { Place, Problem } from '../model/problem.ts';
import type { ImageSize, Targets } from '../model/site.ts';
import { urlOf } from '../model/urls.ts';
import { explainFile, explainLink, type LinkOrigin } from './explain.ts';

const PAGE_SUFFIXES = ['.md', '.mdx', '/index.md', '/index.mdx', '/README.md'];

/** What the compiler asks about a page's links. */
export interface PageLinks extends Pick<Linker, 'link' | 'pageOfFile'> {
  file(written: string, place: Place): ReturnType<Linker['file']>;
  forRawHtml(): PageLinks;
}

/** Turns links as authors write them into final URLs, and records those that lead nowhere. */
export class Linker {
  readonly anchorLinks: AnchorLink[] = [];
  private readonly targets: Targets;
  /** By the file that a link is in. */
  private readonly startFolders = new Map<string, string[]>();
  private readonly problems: Problem[];
  private readonly origin: LinkOrigin;
  /** If true, a link to something outside the site stays as typed. It may lead to another app on the same host. */
  private isLenient = false;

  constructor(
    targets: Targets,
    problems: Problem[],
    origin: LinkOrigin = { route: '/', folder: targets.config.root },
  ) {
    this.targets = targets;
    this.problems = problems;
    this.origin = origin;
  }

  link(written: string, place: Place): string {
    const href = written.trim();
    if (/^javascript:/i.test(href.replace(/[^!-~]/g, ''))) {
      this.problems.push({
        ...place,
        kind: 'warning',
        message:
          'A "javascript:" link is not allowed, so this link has no target. Use a component with a click handler.',
      });
      return '#';
    }
    // The way to link to something that the build does not know of.
    if (href.startsWith('pathname://')) return this.unchecked(href.slice('pathname://'.length));
    if (isExternal(href)) return href;

    const { path: rawPath, search, hash } = splitHref(href);
    const path = cleanPath(rawPath);
    const isOutside = path.startsWith('/') && !withoutBase(path, decodePath(this.targets.locale.base));
    if (this.isLenient && isOutside) return href;
    const route = path === '' ? this.origin.route : this.findRoute(path, place.file);
    if (route !== undefined) {
      const anchor = decodePath(hash.slice(1)).replace(/:~:.*/, '');
      if (anchor && anchor !== 'top')
        this.anchorLinks.push({ ...place, href: decodePath(href), route, anchor });
      return path === '' ? href : this.urlOf(route) + search + hash;
    }
    const generated = this.spellings(posix.resolve(this.origin.route, path)).find((spelling) =>
      this.targets.isPluginFile(spelling),
    );
    if (generated) return this.urlOf(generated) + search + hash;
    const file = MARKDOWN_FILE.test(path)
      ? this.findStatic(path)
      : (this.findFile(path, place) ?? this.findStatic(`${normalizeRoute(path)}index.html`));
    if (file) return this.urlOf(this.targets.assets.publish(file)) + search + hash;
    if (this.isLenient) return href;
    this.problems.push({
      ...place,
      kind: 'brokenLink',
      ...explainLink(path, place, this.searchFor(path, place)),
    });
    return this.unchecked(href);
  }

  /** The linker for links in raw HTML. */
  forRawHtml(): Linker {
    if (!this.targets.config.conventions.linksAsInBrowser) return this;
    const linker = new Linker(this.targets, [], this.origin);
    linker.isLenient = true;
    return linker;
  }

  /** An image, a video or the like. */
  file(
    written: string,
    place: Place,
    kind: Problem['kind'] = 'brokenLink',
  ): { url: string; size?: ImageSize } {
    const src = written.trim();
    if (src.startsWith('pathname://')) return { url: this.unchecked(src.slice('pathname://'.length)) };
    if (isExternal(src)) return { url: src };
    const { path: rawPath, search, hash } = splitHref(src);
    const path = cleanPath(rawPath);
    const file = this.findFile(path, place);
    const { assets } = this.targets;
    if (file) return { url: this.urlOf(assets.publish(file)) + search + hash, size: assets.sizeOf(file) };
    if (this.isLenient) return { url: src };
    this.problems.push({
      ...place,
      kind,
      ...explainFile(path, this.searchFor(path, place)),
    });
    return { url: this.unchecked(src) };
  }

  /** A file that a key of the config names, such as the logo. */
  fileInConfig(key: string, written: string): { url: string; size?: ImageSize } {
    const { placeOf, conventions } = this.targets.config;
    // The config may have the path without its first slash.
    const place = placeOf(key, written.replace(/^\//, ''));
    return this.file(written, place, conventions.allowsMissingConfigFiles ? 'warning' : 'brokenLink');
  }

  /** The page of the Markdown file that a path in the file `from` names. Nothing is reported. */
  pageOfFile(path: string, from: string): LinkedPage | undefined {
    const isPageFile = !isExternal(path) && MARKDOWN_FILE.test(path);
    const route = isPageFile ? this.findRoute(cleanPath(path), from) : undefined;
    return route ? { url: this.urlOf(route), isIndex: this.targets.indexes.has(route) } : undefined;
  }

  private searchFor(path: string, { file }: Place) {
    return { targets: this.targets, origin: this.origin, files: this.filesOnDisk(path, file) };
  }

  private urlOf(path: string): string {
    return urlOf(path, this.targets.locale);
  }

  private unchecked(href: string): string {
    return href.startsWith('/') ? this.targets.locale.base + href.slice(1) : href;
  }

  /** A root-relative path may or may not have been written with the base. */
  private spellings(path: string): string[] {
    return [path, withoutBase(path, decodePath(this.targets.locale.base)) ?? path];
  }

  /** The files that a path may mean: beside the page, in its docs area, or in the site's folder. */
  private filesFor(path: string, from: string): string[] {
    const { root } = this.targets.config;
    if (path.startsWith('@site/')) return [join(root, path.slice('@site/'.length))];
    const beside = path.startsWith('/') ? [] : this.beside(from, path);
    return /^\.\.?\//.test(path) ? beside : [...beside, join(this.origin.folder, path), join(root, path)];
  }

  private filesOnDisk(path: string, from: string): string[] {
    return this.filesFor(path, from).map((file) => this.targets.assets.onDisk(file));
  }

  /** A translation's relative paths start from its own folder, or else from its original's. A symbolic link's may start from its target. */
  private beside(from: string, path: string): string[] {
    const folders = this.startFolders.get(from) ?? [
      ...new Set(
        [from, originalFile(from, this.targets.folders), linkTarget(from)].map((file) => dirname(file)),
      ),
    ];
    this.startFolders.set(from, folders);
    return folders.map((folder) => resolve(folder, path));
  }

  private findRoute(path: string, from: string): string | undefined {
    const { routes, routeByFile } = this.targets;
    const byFile = (paths: string[]) => paths.map((file) => routeByFile.get(file.normalize())).find(Boolean);
    const byUrl = (paths: string[]) => paths.map(normalizeRoute).find((route) => routes.has(route));
    if (MARKDOWN_FILE.test(path)) return byFile(this.filesFor(path, from));
    const asPage = (file: string) =>
      PAGE_SUFFIXES.map((suffix) => join(file.replace(/(\.html|[\\/])$/, '') + suffix));
    // `/docs/options` still finds its page on a site that no longer serves the folder under /docs/.
    if (path.startsWith('/'))
      return byUrl(this.spellings(path)) ?? byFile(asPage(join(this.targets.config.root, path)));

    // In a browser, the meaning of `../other` depends on whether the page's URL ends in a slash. The site's rule for
    // slashes is tried first, if it has one. Then the path is tried as a file, and then as a URL in both ways.
    const { route } = this.origin;
    const { config, locale, indexes } = this.targets;
    if (config.conventions.linksAsInBrowser || locale.trailingSlash !== undefined) {
      const hasSlash = locale.trailingSlash ?? indexes.has(route);
      const inBrowser = byUrl([posix.join(hasSlash ? route : posix.dirname(route), path)]);
      if (inBrowser) return inBrowser;
    }
    const bases = /[\\/](index|readme)\.\w+$/i.test(from)
      ? [route, posix.dirname(route)]
      : [posix.dirname(route), route];
    return (
      byFile(this.beside(from, path).flatMap(asPage)) ?? byUrl(bases.map((base) => posix.join(base, path)))
    );
  }

  private findStatic(path: string): string | undefined {
    return this.spellings(posix.join('/', path))
      .map((spelling) => this.targets.assets.files.get(spelling))
      .find(Boolean);
  }

  private findFile(path: string, place: Place): string | undefined {
    const { assets } = this.targets;
    const inSite = () =>
      this.filesOnDisk(path, place.file).find((file) => isFile(file) && assets.isOwn(file));
    return path.startsWith('/') ? (this.findStatic(path) ?? inSite()) : (inSite() ?? this.findStatic(path));
  }
}

const cleanPath = (path: string) => decodePath(path).replaceAll('\\', '/').normalize();
