/** The files of a new site, by path. */
export const STARTER: Record<string, string> = {
  'lectern.config.ts': `import { defineConfig } from '@lectern/builder';

export default defineConfig({
  title: 'My docs',
  // Where the site will be published. The sitemap and link previews need it.
  // url: 'https://docs.example.com',
  // One colour restyles the site, in light and dark.
  accent: '#2450d6',
  logo: { src: '/logo.svg' },
  favicon: '/logo.svg',
  variables: { product: 'My product' },
  navbar: { items: [{ label: 'Guides', to: '/guides/writing/' }] },
  footer: { copyright: '© My company' },
});
`,
  'static/logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#2450d6"/><path d="M7 8h10M7 12h10M7 16h6" stroke="#fff" stroke-width="2" stroke-linecap="round"/></svg>
`,
  'docs/index.md': `---
title: Welcome
description: The documentation of {{product}}.
---

This page is \`docs/index.md\`. Edit it while \`lectern dev\` runs, and the browser shows the change when you save.

<Cards>
  <Card title="Write a page" href="./guides/writing.md" icon="pencil">Markdown, code, callouts and tabs.</Card>
  <Card title="Publish the site" href="./guides/publishing.md" icon="globe">Build it, and upload it to any static host.</Card>
</Cards>
`,
  'docs/guides/_category_.json': `{ "label": "Guides", "collapsed": false }
`,
  'docs/guides/writing.md': `---
title: Write a page
sidebar_position: 1
---

Every Markdown file in \`docs/\` is a page, and every folder is a category in the sidebar.

## Link to a page

Link to its file, like this: [Publish the site](./publishing.md). A broken link fails the build.

## Show code

\`\`\`js title="hello.js" {2}
const product = '{{product}}';
console.log(\`Hello from \${product}\`);
\`\`\`

:::tip
The product's name comes from \`variables\` in \`lectern.config.ts\`.
:::

## Offer a choice

<Tabs groupId="system">
  <TabItem value="unix" label="macOS and Linux">Readers' choices are remembered.</TabItem>
  <TabItem value="windows" label="Windows">All tabs with the same group switch together.</TabItem>
</Tabs>
`,
  'docs/guides/publishing.md': `---
title: Publish the site
sidebar_position: 2
---

<Steps>

1. Set \`url\` in \`lectern.config.ts\`.
2. Run \`lectern build\`, and look at the result with \`lectern preview\`.
3. Upload \`dist/\` to any static host.

</Steps>
`,
};
