import { join } from 'node:path';
import { loadDataFile, type DataFile } from '../files/loadDataFile.ts';
import { findFile } from '../files/paths.ts';
import type { Problem } from '../model/problem.ts';
import { lecternConventions, type Conventions } from './conventions.ts';

/** A config as it was found, not yet checked. */
export interface ConfigSource {
  data: DataFile;
  conventions: Conventions;
  /** What the file asks for that Lectern does not do. */
  notices: Problem[];
  /** For a Docusaurus site: what its components may read as `siteConfig`. */
  docusaurus?: Record<string, unknown>;
}

export function findConfigFile(root: string, tool: 'lectern' | 'docusaurus'): string | undefined {
  return findFile(
    root,
    ['ts', 'mts', 'js', 'mjs', 'cjs'].map((extension) => `${tool}.config.${extension}`),
  );
}

/** `lectern.config.*`, else `docusaurus.config.*`, else the defaults. */
export async function readConfigSource(root: string): Promise<ConfigSource> {
  const own = findConfigFile(root, 'lectern');
  const moved = own ? undefined : findConfigFile(root, 'docusaurus');
  if (moved)
    return (await import('../../plugins/docusaurus/config/readDocusaurus.ts')).readDocusaurus(moved, root);
  const data = own
    ? await loadDataFile(own)
    : { file: join(root, 'lectern.config.ts'), source: '', value: {} };
  return { data, conventions: lecternConventions, notices: [] };
}
