import { spawnSync } from 'node:child_process';
import { validate } from 'dockerfile-utils';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { pages } from './pages.ts';

const faultsOf = (parse) => (code) => {
  try {
    parse(code);
    return [];
  } catch (error) {
    return [error.message];
  }
};

const faultsIn = {
  json: faultsOf(JSON.parse),
  yaml: faultsOf(load),
  bash(code) {
    const { stderr, error } = spawnSync('bash', ['-n'], { input: code, encoding: 'utf8' });
    if (error) throw error;
    return stderr ? [stderr] : [];
  },
  // A fragment has no FROM of its own, and would be reported for that alone.
  dockerfile: (code) =>
    validate(/^FROM /m.test(code) ? code : `FROM scratch\n${code}`).map(({ message }) => message),
};

const broken = { json: '{"a": 1,}', yaml: 'a: [1', bash: 'echo "a', dockerfile: 'FROM node\nCOPY a' };
const blocks = pages.flatMap((page) => page.blocks);

test.for(Object.keys(faultsIn))('every %s sample parses', (language) => {
  const samples = blocks.filter((block) => block.language === language);
  expect(samples.length).toBeGreaterThan(0);
  expect(faultsIn[language](broken[language])).not.toEqual([]);
  expect(
    samples.flatMap(({ place, code }) => faultsIn[language](code).map((fault) => `${place}: ${fault}`)),
  ).toEqual([]);
});

test('no sample escapes those checks by having no language, or another name for one', () => {
  const unchecked = ['', 'sh', 'shell', 'zsh', 'yml', 'docker', 'jsonc'];
  expect(blocks.filter(({ language }) => unchecked.includes(language)).map(({ place }) => place)).toEqual([]);
});

test('each of the 27 quickstarts has a whole Dockerfile that serves port 80', () => {
  const quickstarts = pages.filter(({ text }) => text.includes('<FirstDeployment />'));
  expect(quickstarts).toHaveLength(27);
  for (const { file, blocks: own } of quickstarts) {
    const dockerfiles = own.filter(({ language }) => language === 'dockerfile');
    expect(dockerfiles.length, file).toBeGreaterThan(0);
    for (const { place, code } of dockerfiles)
      expect(code, place).toMatch(/^FROM \S+:\d[^]*^EXPOSE 80\nCMD \[/m);
  }
});

test('prose names API operations only through the checked component', () => {
  const bare = pages.flatMap(({ file, prose }) =>
    [...prose.matchAll(/\b(?:GET|POST|PUT|PATCH|DELETE)`? `?\/\S+/g)].map(
      ([mention]) => `${file}: ${mention}`,
    ),
  );
  expect(bare).toEqual([]);
});
