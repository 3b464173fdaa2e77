import type { Problem } from '../model/problem.ts';
import { listFiles } from './listFiles.ts';
import { isOutputFolder, isReportFolder } from './marker.ts';

/** Whether a folder holds neither pages nor anything else that the site is made from. */
export function isIgnoredFolder(path: string, name: string, out: string): boolean {
  return (
    name.startsWith('.') ||
    name === 'node_modules' ||
    path === out ||
    isOutputFolder(path) ||
    isReportFolder(path)
  );
}

interface PageSearch {
  isPage(name: string): boolean;
  /** Files and folders that belong to another part of the site. */
  others: ReadonlySet<string>;
  out: string;
}

/** The pages below a folder. Names that start with `_` are partials. */
export function pageFiles(
  folder: string,
  { isPage, others, out }: PageSearch,
  problems: Problem[],
): string[] {
  return listFiles(folder, problems, (path, name, isFolder) => {
    if (/^[._]/.test(name) || others.has(path)) return true;
    return isFolder ? name.endsWith('versioned_docs') || isIgnoredFolder(path, name, out) : !isPage(name);
  });
}
