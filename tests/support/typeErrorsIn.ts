import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { siteOf } from './cli.ts';
import { REPOSITORY } from './site.ts';

const types = (name) => [join(REPOSITORY, 'node_modules/@types', name)];
const built = (path) => [join(REPOSITORY, 'packages', path)];

const compilerOptions = {
  noEmit: true,
  types: ['node'],
  typeRoots: types(''),
  paths: {
    react: types('react'),
    'react/*': types('react/*'),
    '@lectern/builder': built('builder/dist/index.d.ts'),
    '@lectern/builder/toolkit': built('builder/dist/toolkit.d.ts'),
    '@lectern/theme': built('theme/dist/index.d.ts'),
    '@lectern/theme/model': built('theme/dist/model/index.d.ts'),
  },
};

/** What the compiler says about a site's files, against the built packages. It is empty if they pass. */
export function typeErrorsIn(files) {
  const { root } = siteOf({
    ...files,
    'tsconfig.json': JSON.stringify({ extends: join(REPOSITORY, 'tsconfig.base.json'), compilerOptions }),
  });
  const tsc = join(REPOSITORY, 'node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', root], { encoding: 'utf8' });
  return status === 0 ? stdout : `${stdout}tsc exited with ${status}.`;
}
