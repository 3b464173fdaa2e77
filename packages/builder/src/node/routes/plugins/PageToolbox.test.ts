import { MAIN_ID } from '@lectern/theme/model';
import { describe, expect, test } from 'vitest';
import { loadWith, withPage } from '../../../../../../tests/support/inProcess.ts';
import { PNG } from '../../../../../../tests/support/site.ts';

const files = {
  'parts/a.md': '# Title\n\n## Intro\n\nSee [above](#intro).[^1]\n\n[^1]: A note.',
  'parts/cut.md': '## Shown\n\n[More](#hidden)\n\n## Hidden',
  'static/logo.png': PNG,
};

/** Runs `use` as a page's `load`, and gives its result. */
async function withTools(use) {
  let result;
  const plugin = withPage(async (tools) => {
    result = await use(tools);
    return { title: 'Own', content: [] };
  });
  const { pages, problems } = await loadWith([plugin], { files, settings: { base: '/help/' } });
  return { result, anchors: [...(pages.get('/own/').anchors ?? [])], problems: problems() };
}

const idsIn = ({ content }) =>
  [...JSON.stringify(content).matchAll(/"id":"([^"]+)"| id=\\"([^\\]+)/g)].map(([, a, b]) => a ?? b);

describe('anchors', () => {
  test('differ from each other, and from the ids of the shell', async () => {
    const { result, anchors } = await withTools(({ anchor }) => ['a', 'a', 'a-1', MAIN_ID].map(anchor));
    expect(result).toEqual(['a', 'a-1', 'a-1-1', `${MAIN_ID}-1`]);
    expect(anchors).toEqual(result);
  });

  test('avoid those of a file that was compiled before', async () => {
    const { result } = await withTools(async ({ anchor, compile }) => {
      await compile('parts/a.md');
      return ['title', 'intro'].map(anchor);
    });
    expect(result).toEqual(['title-1', 'intro-1']);
  });

  test('are avoided by a file that is compiled later, in its content, title and contents', async () => {
    const { result, anchors } = await withTools(({ anchor, compile }) => {
      ['title', 'intro'].forEach(anchor);
      return compile('parts/a.md');
    });
    expect([result.titleId, result.toc[0].id, idsIn(result)[0]]).toEqual(['title-1', 'intro-1', 'intro-1']);
    expect(JSON.stringify(result.content)).toContain('#intro-1');
    expect(anchors.sort()).toEqual(['title', 'intro', 'title-1', ...idsIn(result)].sort());
  });

  test.each([undefined, '/post/'])('of two files on one page differ, with the route %s', async (route) => {
    const { result } = await withTools(async ({ compile }) => [
      await compile('parts/a.md', { route }),
      await compile('parts/a.md', { route }),
    ]);
    const ids = result.flatMap(idsIn);
    expect(ids).toEqual([...new Set(ids)]);
    expect(result.map(({ toc }) => toc[0].id)).toEqual(['intro', 'intro-1']);
  });
});

test('an excerpt links to the rest on its own page', async () => {
  const transform = (tree) => void tree.children.pop();
  const { result } = await withTools(({ compile }) => compile('parts/cut.md', { route: '/', transform }));
  expect(result.title).toBe('cut');
  expect(result.markdown).toContain('[More](/help/#hidden)');
  expect(result.markdown).not.toContain('Hidden');
});

test('links and images get the base, and a broken one is reported at its place', async () => {
  const place = { file: '/team.yml', line: 3 };
  const { result, problems } = await withTools(({ link, image }) => [
    link('/own', place),
    image('/logo.png', place),
    link('/missing/', place),
  ]);
  expect(result.slice(0, 2)).toEqual(['/help/own/', { src: '/help/logo.png', width: 3, height: 2 }]);
  expect(problems).toEqual([expect.stringMatching(/team.yml:3: "\/missing\/"/)]);
});

test('a file that cannot be read is reported', async () => {
  const { problems } = await withTools(({ compile }) => compile('parts/missing.md'));
  expect(problems).toEqual([expect.stringMatching(/^parts\/missing.md:1: This file cannot be read/)]);
});

test("someone else's Markdown loses its scripts and ids, and its headings start at the given level", async () => {
  const text =
    '# Top\n\n<b id="a" onclick="go()">Bold</b><script>go()</script> [x](javascript:go()) <your key>';
  const { result } = await withTools(({ markdown, anchor }) =>
    markdown(text, { headingLevel: 3, placeOf: () => ({ file: 'a', line: 1 }), anchorOf: anchor }),
  );
  expect(result[0].props).toEqual({ level: 3, id: 'Top' });
  expect(result[1].html).toBe('<b>Bold</b> x &lt;your key&gt;');
});
