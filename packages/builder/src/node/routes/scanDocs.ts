import { join, posix } from 'node:path';
import type { Area, Config } from '../config/loadConfig.ts';
import type { Source } from '../content/readSource.ts';
import { summarize } from '../content/summary.ts';
import type { VariableTable } from '../content/variables.ts';
import { listFiles } from '../files/listFiles.ts';
import { MARKDOWN_FILE, relativePath } from '../files/paths.ts';
import { isOutputFolder } from '../output/marker.ts';
import type { Problem } from '../problems/problem.ts';
import { docPaths, type DocPaths } from './docPaths.ts';

export interface Doc extends Omit<DocPaths, 'slug'> {
  area: Area;
  source: Source;
  /** The file's path in its area's folder. */
  relativeFile: string;
  route: string;
  title: string;
  description?: string;
}

/** Whether a folder holds neither pages nor anything else that the site is made from. */
export function isIgnoredFolder(path: string, name: string, config: Pick<Config, 'out'>): boolean {
  return name.startsWith('.') || name === 'node_modules' || path === config.out || isOutputFolder(path);
}

/** Finds an area's pages, drafts too, and reads their front matter. Names that start with `_` are partials. */
export function scanDocs(
  area: Area,
  config: Config,
  read: (file: string) => Source,
  variables: VariableTable,
  problems: Problem[],
): Doc[] {
  const others = new Set([join(config.root, 'static'), ...config.areas.map(({ folder }) => folder)]);
  const files = listFiles(area.folder, problems, (path, name, isFolder) => {
    if (/^[._]/.test(name)) return true;
    return isFolder ? others.has(path) || isIgnoredFolder(path, name, config) : !MARKDOWN_FILE.test(name);
  });

  return files.map((file): Doc => {
    const source = read(file);
    const { title, description } = source.frontMatter;
    const relativeFile = relativePath(area.folder, file);
    const { slug, ...paths } = docPaths(relativeFile, source.frontMatter);
    const summary = title && description ? {} : summarize(source.body, variables);
    return {
      ...paths,
      area,
      source,
      relativeFile,
      route: area.route + slug.slice(1),
      title: title || summary.heading || (paths.isIndex && posix.basename(slug)) || posix.basename(paths.id),
      description: description ?? summary.excerpt,
    };
  });
}
