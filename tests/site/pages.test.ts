import { expect, test } from 'vitest';
import { pages } from './pages.ts';

const pageAt = (path) => pages.find(({ file }) => file === `docs/${path}`);
const quickstarts = pages.filter(({ text }) => text.includes('<FirstDeployment />'));

test('the index of guides has a card for each guide', () => {
  const guides = pages.flatMap(({ file }) => /^docs\/how-to\/(?!index\.md)(.+)/.exec(file)?.[1] ?? []);
  const cards = pageAt('how-to/index.md').text.match(/(?<=<Card [^>]*href="\.\/)[^"]+/g);
  expect(cards.toSorted()).toEqual(guides.toSorted());
});

test.for(quickstarts.map((page) => [page.file, page]))(
  '%s has the parts of a quickstart',
  ([file, { text, prose }]) => {
    expect(text).toMatch(/^icon: \S/m);
    expect(/^(## .*|<Prerequisites \/>)/m.exec(prose)[0]).toBe('<Prerequisites />');
    expect(text).toMatch(new RegExp(`--template https://\\S+/${/([\w-]+)\.md$/.exec(file)[1]}$`, 'm'));

    const [tree] = /<FileTree>[^]*<\/FileTree>/.exec(text);
    const shown = text.match(/(?<=^```\w+ title="(?:[^"]*\/)?)[^"/]+(?=")/gm);
    expect(shown.filter((name) => !tree.includes(`**${name}**`))).toEqual([]);
  },
);

test('the guide to upgrading PostgreSQL sets each variable that it uses', () => {
  const code = pageAt('how-to/upgrade-postgres.md')
    .blocks.map((block) => block.code)
    .join('');
  const given = new Set(['API_TOKEN', 'DATABASE_URL', ...code.match(/^[A-Z_]+(?==)/gm)]);
  expect(code.match(/(?<=\$)[A-Z_]+/g).filter((name) => !given.has(name))).toEqual([]);
});
