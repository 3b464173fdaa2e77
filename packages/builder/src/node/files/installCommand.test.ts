import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createSite } from '../../../../../tests/support/site.ts';
import { missingImport } from '../bundle/missingImport.ts';
import { installAdvice } from './installCommand.ts';
import { loadDataFile } from './loadDataFile.ts';

function folderWith(files) {
  const { root, remove } = createSite(files);
  onTestFinished(remove);
  return root;
}

test.each([
  ['package-lock.json', 'yaml', 'npm install yaml'],
  ['pnpm-lock.yaml', 'es-toolkit/array', 'pnpm add es-toolkit'],
  ['yarn.lock', '@radix-ui/react-dialog/dist/index.js', 'yarn add @radix-ui/react-dialog'],
])('beside %s, a component that imports %s is told to run %s', (lockfile, specifier, command) => {
  const file = join(folderWith({ [lockfile]: '' }), 'docs/Chart.jsx');
  expect(missingImport(file, specifier, () => undefined).message).toBe(
    `"${specifier}" cannot be imported: it does not exist. Run "${command}" in the site's folder.`,
  );
});

test.each(['./own', '/own', '~/own', '@/own', '#own', 'C:\\own', 'virtual:own', 'a;b', '@lectern/other'])(
  '%s gets no install command',
  (specifier) => expect(installAdvice(specifier, import.meta.filename)).toBeUndefined(),
);

test('a config that imports a missing package gets the command', async () => {
  const root = folderWith({
    'package-lock.json': '',
    'lectern.config.ts': "import { read } from 'acme-data/read';\nexport default read();",
  });
  await expect(loadDataFile(join(root, 'lectern.config.ts'))).rejects.toThrow(
    `Cannot find module 'acme-data/read'. Run "npm install acme-data" in the site's folder.`,
  );
});
