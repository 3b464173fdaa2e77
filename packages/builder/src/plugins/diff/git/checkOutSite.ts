import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isFolder, isInside, UsageError } from '../../../toolkit.ts';
import { borrowIgnoredFiles } from './borrowIgnoredFiles.ts';
import { environment, findCommit, git, gitReason, repositoryOf, type Repository } from './repository.ts';

export interface CheckedOutSite {
  top: string;
  root: string;
  /** The copy of the folder that the command runs in, since a config may read files from there. */
  cwd: string;
  env: Record<string, string | undefined>;
}

/** Gives the copy a history, for the dates of pages. It reads the user's objects in place, and writes nothing there. */
async function addHistory(
  { objects, shallowFile, isShallow, hashName }: Repository,
  commit: string,
  folder: string,
) {
  await git(folder, ['init', '--quiet', '--template=', `--object-format=${hashName}`]);
  const own = join(folder, '.git');
  mkdirSync(join(own, 'objects/info'), { recursive: true });
  writeFileSync(join(own, 'objects/info/alternates'), `${objects}\n`);
  if (isShallow) copyFileSync(shallowFile, join(own, 'shallow'));
  await git(folder, ['update-ref', '--no-deref', 'HEAD', commit]);
}

/** Writes a commit's files and submodules into `folder`. Gives the paths in it, and the submodules that it lacks. */
async function checkOut(repository: Repository, commit: string, folder: string) {
  mkdirSync(folder, { recursive: true });
  // Run in the user's repository with a separate index, so that its filters, sparse patterns and lazy fetching apply.
  await git(
    repository.top,
    [`--work-tree=${folder}`, 'read-tree', '--reset', '-u', '--no-recurse-submodules', commit],
    { GIT_INDEX_FILE: join(dirname(folder), `.index-${commit}`) },
  );
  await addHistory(repository, commit, folder);

  const paths: string[] = [];
  const missing: string[] = [];
  for (const entry of (await git(repository.top, ['ls-tree', '-rz', commit])).split('\0')) {
    const [, type, hash = '', path = ''] = /^\d+ (\w+) (\w+)\t(.*)/s.exec(entry) ?? [];
    if (type === 'blob') paths.push(path);
    if (type !== 'commit') continue;
    const place = join(repository.top, path);
    const module = existsSync(join(place, '.git')) ? await repositoryOf(place) : undefined;
    if (module && 'top' in module && (await findCommit(module, hash))) {
      const inner = await checkOut(module, hash, join(folder, path));
      for (const below of inner.paths) paths.push(`${path}/${below}`);
      missing.push(...inner.missing.map((below) => `${path}/${below}`));
    }
    // One that the user has not checked out is empty in both builds.
    else if (!isFolder(place) || readdirSync(place).length > 0) missing.push(path);
  }
  return { paths, missing };
}

const SITE_FILE = /\.mdx?$|(^|\/)(lectern|docusaurus)\.config\.\w+$/;

/** A copy of the site as it was at a commit, in `temp`. It has no `site` if there was none. */
export async function checkOutSite(
  repository: Repository,
  commit: string,
  root: string,
  temp: string,
): Promise<{ site?: CheckedOutSite; notices: string[] }> {
  const top = join(temp, 'repository');
  const { paths, missing } = await checkOut(repository, commit, top).catch((error: unknown) => {
    throw new UsageError(`git could not check out ${commit.slice(0, 7)}: ${gitReason(error)}`);
  });
  const notices = missing.map(
    (path) =>
      `The submodule ${path} is left out of the old build, because this clone lacks its old commit. Run "git fetch" in it.`,
  );
  const prefix = join(relative(repository.top, root), '/').replaceAll(sep, '/').replace(/^\/$/, '');
  if (!paths.some((path) => path.startsWith(prefix) && SITE_FILE.test(path))) return { notices };

  await borrowIgnoredFiles(repository.top, root, top);
  const copyOf = (folder: string) => join(top, relative(repository.top, folder));
  const cwd = isInside(repository.top, process.cwd()) ? copyOf(process.cwd()) : top;
  return {
    site: { top, root: copyOf(root), cwd: isFolder(cwd) ? cwd : top, env: environment() },
    notices,
  };
}
