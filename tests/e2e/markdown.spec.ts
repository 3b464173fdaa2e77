import { expect, open, servedSite, test, title } from '../support/browser.ts';
import { config, PNG } from '../support/site.ts';

const fence = '```';

const PLAIN = `
Deploy to {region} in <5 ms.<br>Next line. <!-- a note --> See <https://example.com/a_b>.

Grant read:users at 09:45 on host:8080 with :smile: and key:value[0] or read:key:write, \`:smile:\`.

Run pnpm add <package-name> with List<String> and <YOUR_TOKEN>.

:::tip Plain *title*
First tip.
:::

:::tip[Bracket title]
Second tip.
:::

${fence}nosuchlanguage {9-99} wibble=1
a < b
${fence}
`;

const site = servedSite({
  'lectern.config.ts': config({
    variables: { product: 'Acme <b>&</b> *Co*', hosts: { api: 'api.acme.example' } },
  }),
  'docs/index.md': '# Home',
  'docs/plain.md': `# Plain\n${PLAIN}\n    indented <Code /> {here}\n\n<div class="note" style="color: red"><p>Raw <kbd>HTML</kbd></p></div>\n\nimport duties apply.\n`,
  'docs/mixed.md': `import Tabs from '@theme/Tabs';\nimport TabItem from '@theme/TabItem';\n\n# Mixed\n${PLAIN}
<Tabs groupId="manager">
  <TabItem value="npm" label="npm">Use npm.</TabItem>
  <TabItem value="pnpm" label="pnpm">Use pnpm.</TabItem>
</Tabs>

Braces like {a, b c} stay.
`,
  'docs/code.mdx': `---
title: Code
owner: Platform team
---

import Counter from '@site/src/Counter';
import { Shout } from './parts/shout.js';
import Install from './parts/_install.mdx';
import Wrapper from './parts/_wrapper.mdx';
import picture from './picture.png';

export const regions = ['north', 'south'];
export const Region = ({ name }) => <Badge>{name}</Badge>;

Owned by {frontMatter.owner}, in {regions.length} regions: {regions.map((name) => <Region key={name} name={name} />)}

<Counter start={regions.length} label="Clicks" />

<Shout>quiet</Shout>

## Install

<Install tool="yarn" />

<Install tool={regions[0]} />

<Wrapper>Inside with {regions[1]}.</Wrapper>

{regions.length > 1 && <Install tool="deno" />}

<img src={picture} alt="Imported" />
`,
  'docs/parts/_install.mdx': '### Install\n\nRun {props.tool} now. See [home](../index.md).\n',
  'docs/parts/_wrapper.mdx': ':::note\n\n{props.children}\n\n:::\n',
  'docs/parts/shout.js': 'export const Shout = ({ children }) => <strong>{children.toUpperCase()}</strong>;',
  'src/Counter.tsx': `import { useState } from 'react';
import styles from './Counter.module.css';
export default function Counter({ start, label }: { start: number; label: string }) {
  const [count, setCount] = useState(start);
  return <button className={styles.counter} onClick={() => setCount(count + 1)}>{label}: {count}</button>;
}`,
  'src/Counter.module.css': '.counter { color: rgb(1, 2, 3); }',
  'tsconfig.json': '{ "extends": "@docusaurus/tsconfig" }',
  'docs/picture.png': PNG,
  'docs/terms.pdf': '%PDF',
  'docs/media.md':
    '# Media\n\n![Beside](./picture.png) <img src="picture.png" width="30" alt="Scaled">\n\n[Terms](./terms.pdf)\n',
  'docs/nesting.mdx': `# Nesting

<p align="center">
  Centred text
</p>

Before <div>a block</div> after.

<a href="/plain">[inner](/mixed)</a>

<a href="/plain"><h3>Linked heading</h3></a>

<Link to="/plain"><Link to="/mixed">twice</Link></Link>

<table>
  <tr>
    <td style="color: red">Cell</td>
  </tr>
</table>

<details>
  <summary>More **detail**</summary>
  Hidden text
</details>

<iframe src="https://video.example/1" title="Video" frameborder="0" allowfullscreen></iframe>

- [x] Done[^1]

[^1]: A footnote.
`,
  'docs/variables.md': `---
title: {{product}} guide
---

Welcome to {{product}}. Call [the API](https://{{hosts.api}}/v3/), and write \\{{product}} or {{ .Values.name }}.

${fence}bash title="{{hosts.api}}"
curl https://{{hosts.api}}/v3/
${fence}
`,
  'docs/escape.md': `---\ntitle: "</script><img src=x onerror=alert(1)>"\ndescription: '"><script>alert(2)</script>'\ntags: ['<i>x</i>']\n---\n\n## \`<b>\` stays\n\n## Second\n`,
});

for (const route of ['plain', 'mixed']) {
  test(`what Markdown authors type stays as they meant it, in a ${route} .md page`, async ({ page }) => {
    await open(page, `${site.url}${route}/`);
    const main = page.getByRole('main');
    await expect(main.getByText('Deploy to')).toHaveText(
      'Deploy to {region} in <5 ms.\nNext line. See https://example.com/a_b.',
      { useInnerText: true },
    );
    await expect(main.getByRole('link', { name: 'https://example.com/a_b' })).toHaveAttribute(
      'href',
      'https://example.com/a_b',
    );
    await expect(main).toContainText(
      'Grant read:users at 09:45 on host:8080 with 😄 and key:value[0] or read:key:write, :smile:.',
    );
    await expect(main).toContainText('Run pnpm add <package-name> with List<String> and <YOUR_TOKEN>.');
    await expect(main).toContainText(/Plain title\s*First tip\.\s*Bracket title\s*Second tip\./);
    await expect(main.locator('pre').first()).toHaveText('a < b');
  });
}

test('indented code and raw HTML work in plain Markdown', async ({ page }) => {
  await open(page, `${site.url}plain/`);
  await expect(page.locator('pre').last()).toHaveText('indented <Code /> {here}');
  await expect(page.getByText('Raw HTML')).toHaveCSS('color', 'rgb(255, 0, 0)');
  await expect(page.getByText('import duties apply.')).toBeVisible();
});

test('tabs need no code of the page, and are remembered', async ({ page }) => {
  expect(JSON.parse(site.read('mixed/index.json')).modules).toBeUndefined();
  expect(site.read('mixed/index.html')).toContain('Use pnpm.');
  await open(page, `${site.url}mixed/`);
  await expect(page.getByText('Braces like {a, b c} stay.')).toBeVisible();
  await page.getByRole('tab', { name: 'pnpm' }).click();
  await page.reload();
  await expect(page.getByRole('tabpanel')).toHaveText('Use pnpm.');
});

for (const arrival of ['a load', 'a link']) {
  test(`imports, exports, expressions and partials work after ${arrival}`, async ({ page }) => {
    await open(page, arrival === 'a load' ? `${site.url}code/` : site.url);
    if (arrival === 'a link') await page.getByRole('link', { name: 'Code', exact: true }).first().click();
    const main = page.getByRole('main');
    await expect(main).toContainText('Owned by Platform team, in 2 regions: northsouth');
    for (const text of ['QUIET', 'Run yarn now.', 'Run north now.', 'Run deno now.', 'Inside with south.'])
      await expect(main).toContainText(text);
    await main.getByRole('button', { name: 'Clicks: 2' }).click();
    await expect(main.getByRole('button', { name: 'Clicks: 3' })).toHaveCSS('color', 'rgb(1, 2, 3)');
    await expect(main.getByRole('img', { name: 'Imported' })).toHaveJSProperty('naturalWidth', 3);
  });
}

test('repeated headings, from partials too, get their own anchors and are all in the contents', () => {
  expect(site.page('code/').toc.map(({ id }) => id)).toEqual(['install', 'install-1', 'install-2']);
});

test('a page with code is complete without JavaScript', async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}code/`);
  await expect(page.getByRole('button', { name: 'Clicks: 2' })).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.getByRole('main')).toContainText('Run north now.');
  await page.close();
});

test('files beside a page are published, and images have their sizes', async ({ page, request }) => {
  await open(page, `${site.url}media/`);
  const beside = page.getByRole('img', { name: 'Beside' });
  await expect(beside).toHaveJSProperty('naturalWidth', 3);
  await expect(beside).toHaveAttribute('height', '2');
  await expect(page.getByRole('img', { name: 'Scaled' })).toHaveAttribute('height', '20');
  const href = await page.getByRole('link', { name: 'Terms' }).getAttribute('href');
  expect(await (await request.get(site.origin + href)).text()).toBe('%PDF');
});

test('HTML that is nested as browsers do not allow still hydrates', async ({ page }) => {
  await open(page, `${site.url}nesting/`);
  await expect(page.getByRole('main')).toContainText(/Centred text\s*Before\s*a block\s*after\./);
  await expect(page.getByRole('cell', { name: 'Cell' })).toHaveCSS('color', 'rgb(255, 0, 0)');
  await expect(page.getByRole('main').locator('a[href="/plain/"] > h3')).toHaveText('Linked heading');
  await page.getByText('More detail').click();
  await expect(page.getByText('Hidden text')).toBeVisible();
  await expect(page.getByTitle('Video')).toHaveAttribute('allowfullscreen', '');
  await expect(page.getByRole('checkbox')).toBeChecked();
});

test('site variables are text in prose, front matter, links and code, and need no module', async ({
  page,
}) => {
  expect(JSON.parse(site.read('variables/index.json')).modules).toBeUndefined();
  await open(page, `${site.url}variables/`);
  await expect(title(page)).toHaveText('Acme <b>&</b> *Co* guide');
  await expect(page.getByText('Welcome to')).toHaveText(
    'Welcome to Acme <b>&</b> *Co*. Call the API, and write {{product}} or {{ .Values.name }}.',
  );
  await expect(page.getByRole('link', { name: 'the API' })).toHaveAttribute(
    'href',
    'https://api.acme.example/v3/',
  );
  await expect(page.locator('pre')).toHaveText('curl https://api.acme.example/v3/');
});

test('markup in a title, description, tag or heading stays text', async ({ page }) => {
  await open(page, `${site.url}escape/`);
  await expect(page).toHaveTitle('</script><img src=x onerror=alert(1)> | Documentation');
  await expect(title(page)).toHaveText('</script><img src=x onerror=alert(1)>');
  await expect(page.locator('meta[name=description]')).toHaveAttribute(
    'content',
    '"><script>alert(2)</script>',
  );
  await expect(page.getByRole('heading', { name: '<b> stays' })).toBeVisible();
  await page.getByRole('link', { name: '<i>x</i>' }).click();
  await expect(title(page)).toContainText('<i>x</i>');
});
