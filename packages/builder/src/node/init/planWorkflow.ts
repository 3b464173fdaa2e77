import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFile, isInside, relativePath } from '../files/paths.ts';
import { readText } from '../files/readText.ts';
import { repositoryOf } from '../files/repositoryOf.ts';
import { InputError, UsageError } from '../model/problem.ts';
import { writeNew } from './init.ts';
import { MANAGERS, workflow, type Project } from './workflow.ts';

/** The folder and those above it, up to the top of its repository. Outside a repository, it stands alone. */
function foldersUp(root: string): string[] {
  const top = repositoryOf(root) ?? root;
  const from = (folder: string): string[] => (folder === top ? [top] : [folder, ...from(dirname(folder))]);
  return from(root);
}

function defaultBranch(top: string): string {
  const git = (...args: string[]) => spawnSync('git', args, { cwd: top, encoding: 'utf8' }).stdout?.trim();
  return (
    git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '') ||
    ['main', 'master'].find((name) => git('rev-parse', '--verify', '--quiet', `refs/heads/${name}`)) ||
    git('branch', '--show-current') ||
    'main'
  );
}

function dependenciesIn(folder: string): Record<string, unknown> {
  try {
    const { dependencies, devDependencies } = JSON.parse(readText(join(folder, 'package.json')));
    return { ...dependencies, ...devDependencies };
  } catch {
    return {};
  }
}

const lecternIn = (folder: string) => {
  const dependencies = dependenciesIn(folder);
  return dependencies.lectern ?? dependencies['@lectern/builder'];
};

/** Why GitHub could not install Lectern as the project does now. */
function installFault(folder: string, top: string, hasLockfile: boolean): string | undefined {
  const source = lecternIn(folder);
  const fix =
    'Install it from a git URL that GitHub can read, or from tarballs that you commit: see "Install" in the manual.';
  if (typeof source !== 'string')
    return `No package.json lists Lectern, so the workflow cannot run it. ${fix}`;
  const path = /^(?:file:|link:|(?=[./]))(.*)/.exec(source)?.[1];
  if (source.startsWith('git+file:') || (path !== undefined && !isInside(top, resolve(folder, path))))
    return `Lectern is installed from ${source}, which is only on this computer. ${fix}`;
  return hasLockfile
    ? undefined
    : 'The workflow needs a lockfile. Run "npm install", and commit package-lock.json.';
}

/** Plans the workflow at the top of the site's repository. `write` gives its file, and what the user has still to do. */
export function planWorkflow(root: string): { write(): { file: string; steps: string[] } } {
  const folders = foldersUp(root);
  const top = folders.at(-1) ?? root;
  const file = join(top, '.github/workflows/docs.yml');
  if (existsSync(file))
    throw new InputError({
      file,
      line: 1,
      message: 'This workflow exists. To get a new one, rename or delete it.',
    });

  const packageFolder =
    folders.find(lecternIn) ?? folders.find((folder) => isFile(join(folder, 'package.json'))) ?? root;
  const [locked] = folders
    .slice(folders.indexOf(packageFolder))
    .flatMap((folder) =>
      (Object.keys(MANAGERS) as Project['manager'][])
        .filter((manager) => isFile(join(folder, MANAGERS[manager].lockfile)))
        .map((manager) => ({ folder, manager })),
    );
  const project: Project = {
    branch: defaultBranch(top),
    manager: locked?.manager ?? 'npm',
    installFolder: relativePath(top, locked?.folder ?? packageFolder) || '.',
    packageFolder: relativePath(top, packageFolder) || '.',
    site: relativePath(packageFolder, root) || '.',
  };
  const unsafe = Object.values(project).find((name) => name.includes('${{'));
  if (unsafe)
    throw new UsageError(`GitHub would read the "\${{" in "${unsafe}" as code. Choose another name.`);

  return {
    write() {
      writeNew(file, workflow(project));
      const steps = [
        installFault(packageFolder, top, locked !== undefined) ?? [],
        'In the config, set "url" to the site\'s origin, such as https://<owner>.github.io.',
        'In the repository\'s Settings > Pages, set Source to "GitHub Actions".',
        `Commit the workflow, and push it to ${project.branch}.`,
      ];
      return { file, steps: steps.flat() };
    },
  };
}
