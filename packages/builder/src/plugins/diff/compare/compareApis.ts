import type { ApiComparison } from '@lectern/theme/model';
import type { BuiltSite } from '../../../toolkit.ts';
import type { Build } from '../builds/Build.ts';

/** The formats that APIs are described in, without the files that every page has. */
const DESCRIPTION = /(?<!\/index|\/404)\.(json|ya?ml|graphql|gql|proto|wsdl)$/;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** Asks the plugins about each file that differs. `route` is the folder of the file. Breaking changes come first. */
export async function compareApis(
  before: Build,
  after: Build,
  moves: ReadonlyMap<string, string>,
  site: Pick<BuiltSite, 'compare' | 'locales' | 'covers'>,
): Promise<(ApiComparison & { route: string })[]> {
  // Each locale has a copy of a description, with the same operations.
  const others = site.locales.slice(1).map(({ folder }) => `${folder}/`);
  const isWanted = (path: string) =>
    DESCRIPTION.test(path) &&
    !path.includes('/assets/') &&
    site.covers(after.base + path.slice(1)) &&
    !others.some((folder) => path.startsWith(folder));
  const oldPaths = new Map<string, string>();
  for (const path of [...before.files.keys()].filter(isWanted)) {
    const folder = folderOf(path);
    oldPaths.set((moves.get(folder) ?? folder) + path.slice(folder.length), path);
  }

  const apis = [];
  for (const path of new Set([...[...after.files.keys()].filter(isWanted).sort(), ...oldPaths.keys()])) {
    const file = { path, before: before.text(oldPaths.get(path) ?? ''), after: after.text(path) };
    const api = file.before === file.after ? undefined : await site.compare(file);
    if (!api?.changes.length) continue;
    const changes = api.changes.toSorted((a, b) => Number(b.isBreaking) - Number(a.isBreaking));
    apis.push({ title: api.title, changes, route: folderOf(path) });
  }
  return apis.sort((a, b) => Number(b.changes[0]?.isBreaking) - Number(a.changes[0]?.isBreaking));
}
