import { expect, test } from 'vitest';
import { loadWith } from '../../../../../../tests/support/inProcess.ts';

const svg = (name) => expect.stringMatching(new RegExp(`^<svg.*lucide-${name}`));

async function sidebarOf(files) {
  const { pages, problems } = await loadWith([], { files });
  return { items: pages.get('/').data.sidebar.items, problems: problems() };
}

test('front matter and a category file give rows icons and badges', async () => {
  const { items, problems } = await sidebarOf({
    'docs/index.md': '---\nsidebar_icon: house\nsidebar_badge: 2.10\n---\n# Home',
    'docs/guides/_category_.yml': 'icon: book\nbadge: { label: Old, tone: warning }',
    'docs/guides/a.md': '# A',
  });
  expect(items).toMatchObject([
    { label: 'Home', icon: svg('house'), badge: { label: '2.10', tone: 'accent' } },
    { type: 'category', icon: svg('book'), badge: { label: 'Old', tone: 'warning' } },
  ]);
  expect(problems).toEqual([]);
});

test('so does a sidebars file, which wins over front matter, and an unknown icon is a warning', async () => {
  const { items, problems } = await sidebarOf({
    'docs/index.md': '---\nsidebar_icon: house\nsidebar_badge: New\n---\n# Home',
    'sidebars.json': JSON.stringify({
      main: [
        { type: 'doc', id: 'index', icon: 'star' },
        { type: 'link', label: 'Status', href: 'https://status.example', icon: 'no-such', badge: 'Live' },
      ],
    }),
  });
  expect(items).toMatchObject([
    { icon: svg('star'), badge: { label: 'New' } },
    { icon: undefined, badge: { label: 'Live' } },
  ]);
  expect(problems).toEqual([expect.stringMatching(/^sidebars.json:1: .*There is no icon "no-such"/)]);
});

test("a page's `icon` is for its title and card, and one of another kind is left alone", async () => {
  const { pages, problems } = await loadWith([], {
    files: {
      'docs/index.md': '---\nicon: /img/own.svg\nsidebar_badge: [own]\n---\n# Home\n\n<DocCardList />',
      'docs/a.md': '---\nicon: rocket\n---\n# A',
    },
  });
  expect(pages.get('/a/').data.icon).toEqual(svg('rocket'));
  const { icon, sidebar, content } = pages.get('/').data;
  expect([icon, ...sidebar.items.map((item) => item.icon), ...problems()]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(JSON.stringify(content)).toContain('lucide-rocket');
});
