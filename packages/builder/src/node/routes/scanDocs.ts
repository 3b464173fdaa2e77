import { basename, join, posix } from 'node:path';
import { normalizeRoute } from '@lectern/theme/model';
import type { Source } from '../content/readSource.ts';
import { summarize } from '../content/summary.ts';
import { pageFiles } from '../files/pageFiles.ts';
import { pathFilter } from '../files/pathFilter.ts';
import { MARKDOWN_FILE, relativePath } from '../files/paths.ts';
import { translatedFile } from '../files/translations.ts';
import type { Area } from '../model/area.ts';
import type { Setup } from '../model/config.ts';
import type { Problem } from '../model/problem.ts';
import type { DocPaths } from './docPaths.ts';
import type { Sources } from './Sources.ts';
import { withPaths } from './withPaths.ts';

export interface Doc extends Omit<DocPaths, 'slug'> {
  area: Area;
  /** The translation, where the locale has one. */
  source: Source;
  /** The file's path in its area's folder. */
  relativeFile: string;
  route: string;
  title: string;
  description?: string;
}

const COMPONENT_FILE = /(?<!\.(test|spec|d))\.[jt]sx?$/;

/** A React component as a page: MDX that shows it and nothing else. */
function componentSource(file: string): Source {
  return {
    file,
    frontMatter: { hide_title: true, full_width: true },
    rawFrontMatter: { format: 'mdx' },
    body: `import Page from ${JSON.stringify(`./${basename(file)}`)};\n\n<Page />`,
    placeOf: () => ({ file, line: 1 }),
    problems: [],
  };
}

/** Finds an area's pages, drafts too, and reads their front matter. */
export function scanDocs(
  area: Area,
  { config, flags, locale }: Setup,
  sources: Sources,
  claimed: string[],
  problems: Problem[],
): Doc[] {
  const others = new Set([
    ...config.staticFolders,
    ...(locale.i18n ? [join(config.root, 'i18n')] : []),
    ...locale.areas.map(({ folder }) => folder),
    ...claimed,
  ]);
  const isPage = (name: string) =>
    MARKDOWN_FILE.test(name) || (!!area.isStandalone && COMPONENT_FILE.test(name));
  const isIncluded = pathFilter(area);
  const files = pageFiles(area.folder, { isPage, others, out: flags.out }, problems).filter((file) =>
    isIncluded(relativePath(area.folder, file)),
  );

  const pages = files.map((file) => {
    const relativeFile = relativePath(area.folder, file);
    const translation = translatedFile(file, [area]);
    const source = MARKDOWN_FILE.test(file)
      ? sources.readTranslation(translation, file)
      : componentSource(translation);
    const path = relativeFile.replace(COMPONENT_FILE, '.md');
    const { frontMatter } = source;
    return { path, frontMatter, isLeftOut: !flags.dev && frontMatter.draft, relativeFile, source };
  });

  return withPaths(pages, config.conventions).map((page): Doc => {
    const { source, relativeFile, frontMatter, slug, id, position, isIndex, folders } = page;
    const { title, description } = frontMatter;
    const summary = title && description ? {} : summarize(source.body, sources.variables);
    const path =
      area.isStandalone && !frontMatter.slug
        ? normalizeRoute(relativeFile.normalize().replace(/\.\w+$/, ''))
        : slug;
    const fallbackTitle =
      area.route + path === '//' ? locale.title : (isIndex && posix.basename(path)) || posix.basename(id);
    return {
      id: area.isStandalone ? relativeFile : id,
      position,
      isIndex,
      folders,
      area,
      source,
      relativeFile,
      route: area.route + path.slice(1),
      title: title || summary.heading || fallbackTitle,
      description: description ?? summary.excerpt,
    };
  });
}
