const fence = '```';

/** A wrapper that says where it is. */
const wrapper = (name, imports = '', text = `'${name}'`) => ({
  [`src/theme/${name}/index.js`]: `import Original from '@theme-original/${name}';
${imports}
export default (props) => <><Original {...props} /><p>Wrapped {${text}}</p></>;`,
});

export const WRAPPED_IN_DOCS =
  'Navbar Navbar/Logo Footer DocSidebar DocItem/Layout DocItem/Content DocItem/Footer MDXContent DocBreadcrumbs DocPaginator EditThisPage Admonition Tabs'.split(
    ' ',
  );

/** A Docusaurus site whose code uses the client API, and which has swizzled much of the theme. */
export const swizzledSite = {
  'docusaurus.config.js': `export default {
    title: 'Acme', url: 'https://acme.example', baseUrl: '/site/',
    presets: [['classic', { docs: { sidebarPath: './sidebars.js', editUrl: 'https://git.example/' } }]],
    plugins: [() => ({
      name: 'stars',
      getThemePath: () => './stars',
      contentLoaded: ({ actions }) => actions.setGlobalData({ count: 7 }),
    })],
    themeConfig: { navbar: { title: 'Acme bar', items: [{ type: 'custom-status', state: 'up', position: 'right' }] }, footer: { copyright: 'By Acme' } },
  };`,
  'sidebars.js':
    "export default { main: ['intro', { type: 'category', label: 'Rules', customProps: { tier: 'gold' }, items: ['hooks', 'other'] }] };",
  'stars/Stars.js': `import { usePluginData } from '@docusaurus/useGlobalData';
export default () => <>Stars {usePluginData('stars').count}</>;`,
  'versions.json': '["1.0"]',
  'versioned_docs/version-1.0/intro.md': '# Old intro',
  'versioned_sidebars/version-1.0-sidebars.json': '{ "main": ["intro"] }',
  'blog/2024-01-01-hello.md': '---\nthread: 42\n---\n\n# Hello\n\nNews.',
  'docs/other.md': '---\ndescription: Only in the data of the docs\n---\n\n# Other',
  'docs/intro.mdx': `import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';

# Intro

## First (draft)

:::tip
Advice
:::

## Second

${fence}js
const a = 1 < 2;
${fence}

<Tabs><TabItem value="x">In x</TabItem><TabItem value="y">In y</TabItem></Tabs>
`,
  'docs/hooks.mdx': `---
owner: Ada
---
import * as docs from '@docusaurus/plugin-content-docs/client';
import { usePluginData } from '@docusaurus/useGlobalData';
import Stars, { Removed } from '@theme/Stars';

# Hooks

- Doc {docs.useDoc().metadata.id} by {docs.useDoc().frontMatter.owner}
- Version {docs.useDocsVersion().version} is {docs.useDocsVersion().banner}, with {docs.useDocsVersion().docs.other.title}
- Latest {docs.useLatestVersion().name} at {docs.useLatestVersion().path}
- Active {docs.useActiveDocContext().activeDoc.id} in {docs.useActiveVersion().path}
- Category {docs.useCurrentSidebarCategory().label}, {docs.useCurrentSidebarCategory().customProps.tier}
- Global {usePluginData('docusaurus-plugin-content-docs').versions.length}, <Stars />
`,

  ...Object.assign({}, ...WRAPPED_IN_DOCS.map((name) => wrapper(name))),
  ...wrapper('CodeBlock', '', '`${props.language}: ${props.children}`'),
  ...wrapper('NotFound', "import { useLocation } from '@docusaurus/router';", 'useLocation().pathname'),
  ...wrapper(
    'BlogPostItem',
    "import { useBlogPost } from '@docusaurus/plugin-content-blog/client';",
    '`${useBlogPost().metadata.title} ${useBlogPost().isBlogPostPage ? useBlogPost().frontMatter.thread : "listed"}`',
  ),
  'src/theme/TOC.js': `import TOC from '@theme-original/TOC';
export default ({ toc }) => <TOC toc={toc.map((item) => ({ ...item, value: item.value.replace(' (draft)', '') }))} />;`,
  'src/theme/Layout.js': `import Layout from '@theme-original/Layout';
export default (props) => <Layout {...props}><p>Above {props.title}</p>{props.children}</Layout>;`,
  'src/theme/MDXComponents.js': `import MDXComponents from '@theme-original/MDXComponents';
import MDXUl from '@theme/MDXComponents/Ul';
export default {
  ...MDXComponents,
  ul: MDXUl,
  a: (props) => <MDXComponents.a {...props} title="Own link" />,
  h3: (props) => <MDXComponents.h3 {...props}>§ {props.children}</MDXComponents.h3>,
  Card: ({ title }) => <p>Own card {title}</p>,
};`,
  'docs/tags.mdx':
    '---\nslug: /replaced\n---\n\n# Tags\n\n## Two\n\n### Three\n\n- See **[the intro](./intro.mdx)**.\n\n<Card title="A" />',
  'src/theme/NavbarItem/ComponentTypes.js': `import types from '@theme-original/NavbarItem/ComponentTypes';
export default { ...types, 'custom-status': ({ state }) => <span>All is {state}</span> };`,
  'src/Count.js': "import { createContext } from 'react';\nexport const Count = createContext([]);",
  'src/theme/Root.js': `import { useState } from 'react';
import { Count } from '@site/src/Count';
export default ({ children }) => <Count value={useState(0)}>{children}</Count>;`,
  'src/theme/DocSidebarItem/Link/index.js': `import { useDocSidebarItemsExpandedState } from '@docusaurus/plugin-content-docs/client';
import './broken';
export default useDocSidebarItemsExpandedState;`,
  'src/theme/DocSidebarItem/Link/broken.js': "import 'not-installed';",

  'node_modules/docusaurus-kit/package.json':
    '{ "name": "docusaurus-kit", "type": "module", "main": "index.js" }',
  'node_modules/docusaurus-kit/index.js': `import { useThemeConfig } from '@docusaurus/theme-common';
import { useNavbarMobileSidebar } from '@docusaurus/theme-common/internal';
import NavbarItem from '@theme/NavbarItem';
export const Brand = () => <p>Kit of {useThemeConfig().navbar.title}</p>;
export const Bar = () => <NavbarItem {...useNavbarMobileSidebar()} />;`,

  'src/pages/index.js': `import { useContext } from 'react';
import config from '@generated/docusaurus.config';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import { matchPath, useHistory, useLocation } from '@docusaurus/router';
import { Collapsible, useCollapsible, useQueryString, useStorageSlot, useWindowSize } from '@docusaurus/theme-common';
import { Details } from '@docusaurus/theme-common/Details';
import Copy from '@theme/Icon/Copy';
import GitHub from '@theme/Icon/Socials/GitHub';
import Layout from '@theme/Layout';
import { Brand } from 'docusaurus-kit';
import { Count } from '../Count';

const posts = require('../../.docusaurus/docusaurus-plugin-content-blog/default/blog-post-list-prop-default.json');

export default function Home() {
  const [count, setCount] = useContext(Count);
  const { collapsed, toggleCollapsed } = useCollapsible({ initialState: true });
  const [filter, setFilter] = useQueryString('filter');
  const [name, slot] = useStorageSlot('name');
  const history = useHistory();
  return (
    <Layout>
      <Head><><title>{config.title} at home</title></></Head>
      <h1>{config.title} on {useWindowSize()}</h1>
      <Brand />
      <Link to={posts.items[0].permalink}>{posts.items[0].title}</Link>
      <button onClick={() => setCount(count + 1)}>Count {count}</button>
      <button onClick={toggleCollapsed}>Toggle <Copy /><GitHub /></button>
      <Collapsible lazy collapsed={collapsed}><p>Folded text</p></Collapsible>
      <Details summary="More">Detail</Details>
      <input aria-label="Filter" value={filter} onChange={(event) => setFilter(event.target.value)} />
      <input aria-label="Code" onChange={(event) => history.replace({ ...history.location, hash: event.target.value })} />
      <p>At {useLocation().search + useLocation().hash}</p>
      <p>Matched {matchPath('/docs/a/b', { path: '/docs/:id' }).params.id}</p>
      <button onClick={() => slot.set('Ada')}>Name {name}</button>
      <button onClick={() => history.push('/site/docs/intro')}>Go</button>
    </Layout>
  );
}`,
};
