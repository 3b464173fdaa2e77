import { expect, open, servedSite, test, title } from '../support/browser.ts';

const site = servedSite({
  'docusaurus.config.js': `export default ${JSON.stringify({
    title: 'Acme',
    url: 'https://acme.example',
    baseUrl: '/',
    presets: [['classic', { theme: { customCss: './src/css/custom.css' } }]],
    themeConfig: {
      navbar: {
        style: 'dark',
        title: 'Acme',
        items: [
          { href: 'https://chat.example', className: 'chat-icon', 'aria-label': 'Chat' },
          { href: 'https://forum.example', className: 'forum-icon', 'aria-label': 'Forum' },
        ],
      },
      colorMode: { respectPrefersColorScheme: true },
    },
  })}`,
  'package.json': '{ "dependencies": { "react": "^18.2.0" } }',
  'src/css/custom.css': `:root { --ifm-color-primary: #25634a; --ifm-background-color: #fffff0; }
.hero__title { font-size: 50px; }
h1 { font-weight: 300; }
body { font-family: Georgia; }
.plugin-pages p { font-style: italic; }
a { color: #ff0000; }
.chat-icon::before { content: ''; width: 24px; height: 24px; background: currentcolor; }
.navbar__item.forum-icon::before { content: ''; }`,
  'src/pages/index.js': `import Link from '@docusaurus/Link';
import CodeBlock from '@theme/CodeBlock';
import Layout from '@theme/Layout';
const Column = ({ width, children }) => <p className={'col col--' + width}>{children}</p>;
Column.defaultProps = { width: 4 };
export default () => (
  <Layout>
    <header className="hero hero--primary"><h1 className="hero__title">Welcome</h1></header>
    <div className="container"><div className="row">
      <Column>A third</Column>
      <Link className="button button--success" to="/docs/intro">Start</Link>
    </div></div>
    <CodeBlock language="js">{'const tag = "<b>";'}</CodeBlock>
  </Layout>
);`,
  'src/pages/nesting.js': `import Layout from '@theme/Layout';
import { useState } from 'react';
const Text = ({ children }) => <div><p>{children}</p></div>;
export default function Page() {
  const [count, setCount] = useState(0);
  return (
    <Layout>
      <p className="outer"><span><Text>Clicks: {count}</Text></span><ul><li>Item</li></ul></p>
      <a href="/docs/intro">Card <a href="https://a.example">Inner</a></a>
      <table><tr><td><button onClick={() => setCount(count + 1)}>Add</button></td></tr></table>
    </Layout>
  );
}`,
  'docs/intro.mdx':
    '# Intro\n\n<div className="margin-left--lg">Indented</div>\n\n| A |\n| - |\n| Cell |\n\n[Elsewhere](https://a.example)',
});

async function expectHomeAsInDocusaurus(page) {
  await expect(title(page)).toHaveText('Welcome');
  const hero = page.locator('.hero');
  await expect(hero).toHaveCSS('background-color', 'rgb(37, 99, 74)');
  const [band, navbar] = await Promise.all([hero.boundingBox(), page.getByRole('banner').boundingBox()]);
  expect(band).toMatchObject({ x: 0, y: navbar.height, width: navbar.width });
  expect((await page.getByText('A third').boundingBox()).width).toBeCloseTo(1320 / 3, 0);
  await expect(page.getByText('A third')).toHaveCSS('font-family', 'Georgia');
  await expect(page.getByText('A third')).toHaveCSS('font-style', 'italic');
  // The site's rule wins over one of the same weight, and loses to a heavier one.
  await expect(title(page)).toHaveCSS('font-size', '50px');
  await expect(title(page)).toHaveCSS('font-weight', '300');
  await expect(page.getByRole('link', { name: 'Start' })).toHaveCSS('color', 'rgb(255, 255, 255)');
}

test.use({ viewport: { width: 1920, height: 900 } });

test('a React page spans the window and has Infima, which leaves a docs page as it is', async ({ page }) => {
  await open(page, site.url);
  await expectHomeAsInDocusaurus(page);
  await page.getByRole('link', { name: 'Start' }).click();
  await expect(page.getByRole('cell')).toHaveCSS('border-left-width', '0px');
  await expect(title(page)).toHaveCSS('font-size', '36px');
});

test('a docs page loads only the classes that the site uses, and the rest comes with a React page', async ({
  page,
}) => {
  await open(page, `${site.url}docs/intro/`);
  await expect(page.getByText('Indented')).toHaveCSS('margin-left', '32px');
  await expect(page.locator('link[href*=infima]')).toHaveCount(0);
  await page.getByRole('banner').getByRole('link', { name: 'Acme' }).click();
  await expectHomeAsInDocusaurus(page);
});

test('a React page hydrates though its tags are nested as HTML does not allow', async ({ page }) => {
  await open(page, `${site.url}nesting/`);
  await page.getByRole('button', { name: 'Add' }).click();
  await expect(page.locator('p.outer').getByText('Clicks: 1')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Inner', exact: true })).toHaveAttribute(
    'href',
    'https://a.example',
  );
});

test('code on a React page gets its colours in the browser', async ({ page }) => {
  await open(page, site.url);
  await expect(page.locator('pre')).toHaveText('const tag = "<b>";');
  await expect(page.locator('pre span')).toHaveText(['const', '"<b>"']);
});

test("Infima's dark colours win over the site's light ones", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, site.url);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(27, 27, 29)');
  // A background here would cover a decoration with a negative z-index.
  await expect(page.locator('.lectern-own-page')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.getByText('A third')).toHaveCSS('color', 'rgb(227, 227, 227)');
});

test("a navbar link is an icon where the site's CSS draws one, and else shows its name", async ({ page }) => {
  await open(page, site.url);
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(14, 16, 21)');
  const chat = page.getByRole('link', { name: 'Chat' });
  await expect(chat).toHaveText('');
  expect((await chat.boundingBox()).width).toBeGreaterThanOrEqual(24);
  await expect(page.getByRole('link', { name: 'Forum' })).toHaveText('Forum');
});

test("the site's rule for links leaves those of the navbar and sidebar alone", async ({ page }) => {
  await open(page, `${site.url}docs/intro/`);
  const red = 'rgb(255, 0, 0)';
  await expect(page.getByRole('link', { name: 'Elsewhere' })).toHaveCSS('color', red);
  await expect(page.getByRole('link', { name: 'Forum' })).not.toHaveCSS('color', red);
  await expect(page.locator('.lectern-sidebar').getByRole('link', { name: 'Intro' })).not.toHaveCSS(
    'color',
    red,
  );
});
