import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { exportsOf, parse } from '../support/exports.ts';

const read = (file) => readFileSync(file, 'utf8');

const isComponent = ({ name, file, isType }) => !isType && /^[A-Z][a-z]/.test(name) && file.endsWith('.tsx');

/** Every public component of every package, as `@lectern/theme Card`. */
function exportedComponents() {
  return globSync('packages/*/package.json').flatMap((manifest) => {
    const { name: owner, exports = {} } = JSON.parse(read(manifest));
    return Object.values(exports)
      .map((entry) => entry['lectern-source'])
      .filter((source) => /\.tsx?$/.test(source))
      .flatMap((source) => exportsOf(join(dirname(manifest), source)))
      .filter(isComponent)
      .map(({ name }) => `${owner} ${name}`);
  });
}

/** The components that a file of stories declares as its `component` or `subcomponents`. */
function componentsShownIn(file) {
  const { staticImports, staticExports } = parse(file).module;
  const hasStory = staticExports.some(({ entries }) =>
    entries.some(({ exportName }) => exportName.kind === 'Name'),
  );
  const declared = read(file).match(/\bcomponent: \w+|\bsubcomponents: \{[^}]*/g) ?? [];
  const names = hasStory ? declared.join(' ').split(/\W+/) : [];
  return staticImports.flatMap(({ moduleRequest, entries }) => {
    const owner = moduleRequest.value.split('/').slice(0, 2).join('/');
    return entries
      .filter(({ localName }) => names.includes(localName.value))
      .map(({ importName }) => `${owner} ${importName.name}`);
  });
}

test('every exported component has stories', () => {
  const exported = exportedComponents();
  expect(exported).toContain('@lectern/theme TabItem');
  const shown = globSync('stories/**/*.stories.tsx').flatMap(componentsShownIn);
  expect(
    exported.filter((component) => !shown.includes(component)),
    'Import each from its package in a file under stories/, and name it as `component` or in `subcomponents`',
  ).toEqual([]);
});
