import { basename, join, posix } from 'node:path';
import { normalizeRoute } from '@lectern/theme/model';
import type { Area } from '../config/areas.ts';
import type { Config } from '../config/loadConfig.ts';
import { translatedFile } from '../config/locales.ts';
import type { Source } from '../content/readSource.ts';
import { summarize } from '../content/summary.ts';
import type { VariableTable } from '../content/variables.ts';
import { listFiles } from '../files/listFiles.ts';
import { MARKDOWN_FILE, relativePath } from '../files/paths.ts';
import { isOutputFolder } from '../files/marker.ts';
import type { Problem } from '../model/problem.ts';
import { docPaths, type DocPaths } from './docPaths.ts';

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

/** Whether a folder holds neither pages nor anything else that the site is made from. */
export function isIgnoredFolder(path: string, name: string, config: Pick<Config, 'out'>): boolean {
  return name.startsWith('.') || name === 'node_modules' || path === config.out || isOutputFolder(path);
}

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

/** A translation keeps the route, place and tags of its original, unless it states its own. */
function inherit(translation: Source, { frontMatter }: Source): Source {
  const { id, slug, tags, draft, unlisted, sidebar_position } = frontMatter;
  return {
    ...translation,
    frontMatter: { id, slug, tags, draft, unlisted, sidebar_position, ...translation.frontMatter },
  };
}

/** Finds an area's pages, drafts too, and reads their front matter. Names that start with `_` are partials. */
export function scanDocs(
  area: Area,
  config: Config,
  read: (file: string) => Source,
  variables: VariableTable,
  problems: Problem[],
): Doc[] {
  const reserved = config.i18n ? ['static', 'i18n'] : ['static'];
  const others = new Set([
    ...reserved.map((name) => join(config.root, name)),
    ...config.areas.map(({ folder }) => folder),
  ]);
  const files = listFiles(area.folder, problems, (path, name, isFolder) => {
    if (/^[._]/.test(name)) return true;
    if (isFolder)
      return others.has(path) || name.endsWith('versioned_docs') || isIgnoredFolder(path, name, config);
    return !MARKDOWN_FILE.test(name) && !(area.isStandalone && COMPONENT_FILE.test(name));
  });

  return files.map((file): Doc => {
    const relativeFile = relativePath(area.folder, file);
    const readPage = MARKDOWN_FILE.test(file) ? read : componentSource;
    const translation = translatedFile(file, [area]);
    const source = translation === file ? readPage(file) : inherit(readPage(translation), readPage(file));
    const { frontMatter } = source;
    const { title, description } = frontMatter;
    const { slug, ...paths } = docPaths(relativeFile.replace(COMPONENT_FILE, '.md'), frontMatter);
    const summary = title && description ? {} : summarize(source.body, variables);
    const path =
      area.isStandalone && !frontMatter.slug
        ? normalizeRoute(relativeFile.normalize().replace(/\.\w+$/, ''))
        : slug;
    const fallbackTitle =
      area.route + path === '//'
        ? config.title
        : (paths.isIndex && posix.basename(path)) || posix.basename(paths.id);
    return {
      ...paths,
      id: area.isStandalone ? relativeFile : paths.id,
      area,
      source,
      relativeFile,
      route: area.route + path.slice(1),
      title: title || summary.heading || fallbackTitle,
      description: description ?? summary.excerpt,
    };
  });
}
