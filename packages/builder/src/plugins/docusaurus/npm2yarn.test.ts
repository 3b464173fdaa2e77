import { expect, test } from 'vitest';
import { loadWith } from '../../../../../tests/support/inProcess.ts';
import { docusaurus } from './index.ts';

const load = (path) =>
  loadWith([docusaurus()], {
    files: {
      'docs/index.md': `# Home\n\n\`\`\`sh npm2yarn file=${path}\n\`\`\`\n`,
      'docs/install.sh': '# Install it\nnpm install acme\n',
    },
  });

test('code from a file is converted for each package manager', async () => {
  const { pages, problems } = await load('./install.sh#L2');
  expect(problems()).toEqual([]);
  expect(pages.get('/').markdown.match(/.* acme/g)).toEqual([
    'npm install acme',
    'yarn add acme',
    'pnpm add acme',
    'bun add acme',
  ]);
});

test('a missing file is reported once, at its block', async () => {
  expect((await load('./instal.sh')).problems()).toEqual([
    'docs/index.md:3: The file "./instal.sh" does not exist. Did you mean "./install.sh"?',
  ]);
});
