import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadApiLabels } from '../../packages/api-reference/src/languages/index.ts';
import { defaultChangeLabels } from '../../packages/api-reference/src/model/changes/labels.ts';
import { defaultApiLabels } from '../../packages/api-reference/src/model/labels.ts';
import { defaultTryItLabels } from '../../packages/api-reference/src/sandbox/labels.ts';
import { defaultBlogLabels } from '../../packages/theme/src/features/blog/model/index.ts';
import { loadLabels, pluralFault, shippedLanguages } from '../../packages/theme/src/languages/index.ts';
import { formsOf, PLURAL } from '../../packages/theme/src/model/labels/formatLabel.ts';
import { defaultLabels } from '../../packages/theme/src/model/index.ts';

const english = {
  theme: defaultLabels,
  blog: defaultBlogLabels,
  api: { ...defaultApiLabels, ...defaultTryItLabels, ...defaultChangeLabels },
};

/** The values that a label shows, or chooses its form by. */
function placeholdersOf(label) {
  const flat = label.replace(
    PLURAL,
    (_, name, _lang, list) => `{${name}}${[...formsOf(list).values()].join()}`,
  );
  return [...new Set(flat.match(/\{\w+\}/g))].toSorted();
}

/** The categories of the numbers that readers meet. Some languages have one more, for millions. */
function categoriesOf(lang) {
  const rules = new Intl.PluralRules(lang);
  return new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
}

/** What is wrong with a translation of some labels. */
function faultsOf(originals, translated, lang) {
  const unknown = Object.keys(translated).filter((key) => !(key in originals));
  return [
    ...unknown.map((key) => `${key} is not a label`),
    ...Object.entries(originals).flatMap(([key, original]) => {
      const label = translated[key];
      if (!label?.trim()) return `${key} is missing`;
      const wanted = placeholdersOf(original).join(' ');
      if (placeholdersOf(label).join(' ') !== wanted)
        return `${key} must have exactly the placeholders ${wanted}`;
      if (pluralFault(label)) return `${key} ${pluralFault(label)}`;
      return [...label.matchAll(PLURAL)].flatMap(({ 3: list }) =>
        [...categoriesOf(lang)]
          .filter((form) => !formsOf(list).has(form))
          .map((form) => `${key} lacks the form ${form}`),
      );
    }),
  ];
}

describe.each(shippedLanguages)('%s', (lang) => {
  const load = async () => ({ ...(await loadLabels(lang)), api: await loadApiLabels(lang) });

  test.each(Object.keys(english))('has every label, placeholder and plural form of the %s', async (part) => {
    expect(faultsOf(english[part], (await load())[part], lang)).toEqual([]);
  });

  test('leaves no sentence in English', async () => {
    const copied = Object.entries(await load()).flatMap(([part, labels]) =>
      Object.keys(labels).filter(
        (key) => labels[key] === english[part][key] && /[a-z] [a-z]/.test(labels[key]),
      ),
    );
    expect(copied).toEqual([]);
  });
});

test.for([
  [{}, 'pages is missing'],
  [{ pages: '{count} {name}', page: 'Страница' }, 'page is not a label'],
  [{ pages: 'Страниц: {count}' }, 'pages must have exactly the placeholders {count} {name}'],
  [{ pages: '{name}: {count, plural, one {#} many {#} other {#}}' }, 'pages lacks the form few'],
])('a translation such as %j would be caught', ([translated, fault]) => {
  const originals = { pages: '{count, plural, one {# page} other {# pages}} in {name}' };
  expect(faultsOf(originals, translated, 'ru')).toEqual([fault]);
});

test('both packages have a file for each shipped language, and the manual names it', () => {
  for (const folder of ['theme', 'api-reference'])
    expect(readdirSync(`packages/${folder}/src/languages/translations`).toSorted()).toEqual(
      shippedLanguages.map((lang) => `${lang}.ts`).toSorted(),
    );
  const manual = readFileSync('docs/languages.md', 'utf8');
  expect(shippedLanguages.filter((lang) => !manual.includes(`| \`${lang}\` |`))).toEqual([]);
});

test('the manual lists every label', async () => {
  const sections = Object.entries({
    Theme: defaultLabels,
    Blog: defaultBlogLabels,
    'API reference': defaultApiLabels,
    'Try it': defaultTryItLabels,
    'API changelog': defaultChangeLabels,
  }).map(([title, labels]) => {
    const rows = Object.entries(labels).map(
      ([key, text]) => `| \`${key}\` | \`${text.replaceAll('|', '\\|')}\` |\n`,
    );
    return `\n## ${title}\n\n| Label | English text |\n| --- | --- |\n${rows.join('')}`;
  });
  const start = `---
title: Labels
description: Every label, with its English text.
---

[Languages](./languages.md#change-a-label) says where to set a label. Those of the API reference, Try it and the API
changelog all go in the \`labels\` of \`apiReference\`.
`;
  await expect(start + sections.join('')).toMatchFileSnapshot('../../docs/labels.md');
});
