import { describe, expect, test } from 'vitest';
import { blogConfig } from '../support/blogSite.ts';
import { matching, problemsOf, siteOf } from '../support/cli.ts';

describe('a blog', () => {
  test('lists every fault of its posts in one run, with file and line', async () => {
    const site = siteOf({
      'lectern.config.ts': blogConfig('blog()'),
      'blog/authors.yml': 'platform:\n  name: Platform team',
      'blog/2024-01-01-author.md': '---\ntitle: A\nauthors: [platfrom]\n---',
      'blog/date.md': '---\ntitle: B\ndate: 03/04/2024\n---',
      'blog/2024-01-02-link.md': '# C\n\n[Gone](/gone/)\n\n<!-- truncate -->',
      'blog/2024-01-03-taken.md': '---\nslug: archive\n---',
    });
    expect((await problemsOf(site)).sort()).toEqual(
      matching(
        /^blog\/2024-01-01-author.md:3: authors.yml has no author "platfrom". Did you mean "platform"\?/,
        /^blog\/2024-01-02-link.md:3: "\/gone\/" is not a page/,
        /^blog\/2024-01-03-taken.md:2: .*\/blog\/archive\//,
        /^blog\/date.md:3: "03\/04\/2024" cannot be read as a date/,
      ),
    );
  });

  test('names a wrong option and a missing folder', async () => {
    const site = siteOf({
      'lectern.config.ts': blogConfig("blog({ postPerPage: 5 }),\nblog({ path: 'news' })"),
    });
    expect(await problemsOf(site)).toEqual(
      matching(
        /^lectern.config.ts:2: .*postPerPage.*postsPerPage/,
        /^lectern.config.ts:3: .*"news" does not exist/,
      ),
    );
  });

  test('can be the whole site, and warns of a post with no date and of a misspelled key', async () => {
    const site = siteOf({
      'lectern.config.ts': blogConfig("blog({ route: '/', feed: { formats: ['json'] } })", 'docs: [],'),
      'blog/hello.md': '---\nautors: Support team\n---\n# Hello',
    });
    const { status, stderr } = await site.build();
    expect(stderr).toMatch(/blog\/hello.md:1: This post has no date/);
    expect(stderr).toMatch(/blog\/hello.md:2: .*"autors".*"authors"/);
    expect(status).toBe(0);
    expect(JSON.parse(site.read('feed.json')).items).toMatchObject([{ url: 'https://acme.example/hello/' }]);
    expect(site.has('rss.xml')).toBe(false);
  });

  test("of a Docusaurus site keeps its URLs and its posts' ids", async () => {
    const options = { routeBasePath: 'news', postsPerPage: 1, tagsBasePath: 'topics', exclude: ['old/**'] };
    const site = siteOf({
      'docusaurus.config.js': `export default ${JSON.stringify({
        title: 'Acme',
        url: 'https://acme.example',
        baseUrl: '/',
        presets: [['classic', { blog: options }]],
      })}`,
      'blog/authors.yml':
        'platformTeam: { name: Platform team, page: true }\nsupport: { name: Support team }',
      'blog/2024-01-01-one.md': '---\nauthors: [platformTeam, support]\ntags: [TypeScript]\n---\n# One',
      'blog/2024-01-02-two.md': '# Two',
      'blog/old/2020-01-01-gone.md': '# Gone',
    });
    await site.buildCleanly();
    const routes = [...site.read('sitemap.xml').matchAll(/example\/news([^<]*)/g)].map(([, route]) => route);
    expect(routes.sort()).toEqual([
      '/',
      '/2024/01/01/one/',
      '/2024/01/02/two/',
      '/archive/',
      '/authors/',
      '/authors/platform-team/',
      '/page/2/',
      '/topics/',
      '/topics/type-script/',
    ]);
    expect(site.read('news/atom.xml')).toContain('<id>https://acme.example/news/2024/01/01/one</id>');
    expect(site.has('news/feed.json')).toBe(false);
  });
});
