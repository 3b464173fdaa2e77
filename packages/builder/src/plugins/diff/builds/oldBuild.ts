import { join, resolve } from 'node:path';
import { isFile, isFolder, UsageError, type CommandTools } from '../../../toolkit.ts';
import { checkOutSite } from '../git/checkOutSite.ts';
import { findCommit, repositoryOf, type Repository } from '../git/repository.ts';
import { baseOfBuild } from './Build.ts';

/** What `--against` names. `label` is for the reader. */
export type OldSource = { label: string } & ({ folder: string } | { repository: Repository; commit: string });

export interface OldBuild {
  /** Left out if the site did not exist yet. */
  folder?: string;
  /** What the reader must know to trust the comparison. */
  notices: string[];
}

function whyNoBuild(folder: string, typed: string): string {
  if (baseOfBuild(join(folder, 'dist')) !== undefined)
    return `${typed} is a site's folder. To compare with its build, use --against ${join(typed, 'dist')}.`;
  return isFile(join(folder, 'index.html'))
    ? `${typed} was not built by Lectern. To find the URLs that were lost since, use "lectern check --against ${typed}".`
    : `${typed} contains no build, and is not a git ref. Give --against an output folder of "lectern build".`;
}

/** A build wins over a ref of the same name, and a ref over any other folder. */
export async function findOldSource(against: string, root: string): Promise<OldSource> {
  const folder = resolve(against);
  if (against && baseOfBuild(folder) !== undefined) return { label: against, folder };
  const repository = await repositoryOf(root);
  const commit = 'reason' in repository ? undefined : await findCommit(repository, against);
  if (commit && !('reason' in repository)) {
    const short = commit.slice(0, 7);
    return { label: commit.startsWith(against) ? short : `${against} (${short})`, repository, commit };
  }
  if (against && isFolder(folder)) throw new UsageError(whyNoBuild(folder, against));
  if ('reason' in repository)
    throw new UsageError(
      `"${against}" is not a folder, and cannot be read as a git ref: ${repository.reason}.`,
    );
  const advice = repository.isShallow
    ? 'This clone is shallow. Fetch more history, with "git fetch --unshallow" or, in GitHub Actions, "fetch-depth: 0".'
    : 'Check the name, or run "git fetch". A branch that you have not checked out is named like "origin/main".';
  throw new UsageError(`"${against}" is neither a folder nor a commit of this repository. ${advice}`);
}

/** Gets the old sources ready, and gives the function that builds them. */
export async function prepareOldBuild(
  source: OldSource,
  tools: CommandTools,
): Promise<() => Promise<OldBuild>> {
  if ('folder' in source) return async () => ({ folder: source.folder, notices: [] });
  tools.progress(`Checking out ${source.label}`);
  const { site, notices } = await checkOutSite(
    source.repository,
    source.commit,
    tools.root,
    tools.tempFolder(),
  );
  if (!site)
    return async () => ({ notices: [`The site did not exist at ${source.label}, so every page is new.`] });
  return async () => {
    try {
      return { folder: await tools.buildOther(site.root, site), notices };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const advice =
        'It was built with the packages that are installed now. If it needs others, build it yourself and give --against the output folder.';
      const problems = error.message.replace(/\n+The build failed with.*/, '').replaceAll(`${site.top}/`, '');
      throw new UsageError(
        [
          `The site at ${source.label} failed to build. These lines are in that commit:`,
          problems,
          ...notices,
          advice,
        ].join('\n\n'),
      );
    }
  };
}
