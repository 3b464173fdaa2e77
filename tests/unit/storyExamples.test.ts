// The Markdown and config that Storybook's Docs pages tell a designer to write.
import { expect, test, vi } from 'vitest';
import { apiReference } from '../../packages/api-reference/src/plugin/index.ts';
import { blog } from '../../packages/builder/src/plugins/blog/index.ts';
import { search } from '../../packages/builder/src/plugins/search/index.ts';
import { entries } from '../../stories/catalog/entries/index.ts';
import { loadWith } from '../support/inProcess.ts';

const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
const description = (version) =>
  `openapi: 3.1.0\ninfo: { title: Apps, version: '${version}' }\npaths: { /apps: { get: { responses: { 200: { description: OK } } } } }`;
const site = {
  'docs/index.md': '# Home',
  'docs/deploy.md': '# Deploy',
  'docs/flow.svg': picture,
  'docs/flow-dark.svg': picture,
  'openapi.yaml': description('2.0'),
  'openapi-1.0.yaml': description('1.0'),
};

const distinct = new Map(
  Object.entries(entries).map(([title, { files }]) => [JSON.stringify(files), [title, files]]),
);

// In this process a config cannot import the packages' source, so it finds its plugin as a global.
vi.stubGlobal('apiReference', apiReference);
vi.stubGlobal('blog', blog);

test.each([...distinct.values()])('the example of %s compiles', async (_, example) => {
  const files = { ...site, ...example };
  if (files['lectern.config.ts'])
    files['lectern.config.ts'] = files['lectern.config.ts'].replace(/^import .*/, '');
  const { problems } = await loadWith([search()], { files });
  // The sample site's own pages are in no repository.
  expect(problems().filter((problem) => !problem.includes('not in a git repository'))).toEqual([]);
});
