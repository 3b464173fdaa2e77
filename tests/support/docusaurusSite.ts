import { PNG } from './site.ts';

const fence = '```';

/** A site as Docusaurus's users write them, with none of its packages installed. */
export const docusaurusSite = {
  'docusaurus.config.ts': `import { themes } from 'prism-react-renderer';
import type { Config } from '@docusaurus/types';
import remarkMath from 'remark-math';
import shout from './plugins/shout';

const markLinks = (options) => (tree) => {
  const visit = (node) => {
    if (node.tagName === 'a') node.properties.rel = options.rel;
    node.children?.forEach(visit);
  };
  visit(tree);
};

export default async function createConfig(): Promise<Config> {
  return {
    title: 'Acme',
    tagline: 'Tools that last',
    url: 'https://acme.example/',
    baseUrl: '/site/',
    favicon: 'img/logo.svg',
    organizationName: 'acme',
    customFields: { release: '4.2' },
    clientModules: ['./src/track.js'],
    i18n: { defaultLocale: 'en', locales: ['en', 'fr'] },
    presets: [['classic', {
      docs: {
        sidebarPath: require.resolve('./sidebars.js'),
        editUrl: 'https://git.example/edit/main/',
        showLastUpdateTime: true,
        remarkPlugins: [remarkMath, shout, [require('@docusaurus/remark-plugin-npm2yarn'), { sync: true }]],
        rehypePlugins: [[markLinks, { rel: 'help' }]],
      },
      theme: { customCss: './src/css/custom.css' },
    }]],
    plugins: [
      ['@docusaurus/plugin-content-docs', { id: 'community', path: 'community', routeBasePath: 'community' }],
      [require.resolve('@docusaurus/plugin-client-redirects'), {
        redirects: [{ from: '/start', to: '/docs/intro' }],
        createRedirects: (path) => (path === '/community/join' ? '/join' : undefined),
      }],
      'docusaurus-plugin-sass',
    ],
    themes: ['@docusaurus/theme-mermaid'],
    themeConfig: {
      metadata: [{ name: 'twitter:card', content: 'player' }],
      announcementBar: { id: 'v4', content: 'Version 4 is out' },
      navbar: {
        title: 'Acme',
        logo: { alt: 'Acme logo', src: 'img/logo.svg' },
        items: [
          { type: 'docSidebar', sidebarId: 'main', label: 'Guide' },
          { to: '/blog', label: 'Blog' },
          { to: 'community/join', label: 'Community' },
          { href: 'https://chat.example/acme', className: 'chat-icon' },
          { type: 'localeDropdown', position: 'right' },
        ],
      },
      footer: { style: 'dark', links: [{ title: 'More', items: [{ label: 'Blog', to: '/blog' }, { label: 'Intro', to: '/docs/intro' }] }, { title: 'Soon' }] },
      prism: { theme: { ...themes.github, styles: [...themes.github.styles] }, additionalLanguages: ['php'] },
    },
  };
}
`,
  'plugins/shout.js': `module.exports = () => (tree) => {
    const visit = (node) => {
      if (node.type === 'text') node.value = node.value.replace('whisper', 'SHOUT');
      node.children?.forEach(visit);
    };
    visit(tree);
  };`,
  'src/track.js': 'export {};',
  'sidebars.js': "module.exports = { main: ['intro', { Recipes: ['theme', 'figures', 'hidden'] }] };",
  'blog/2024-01-01-hello.md': '# Hello',
  'community/join.md': '# Join us',
  'static/img/logo.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" stroke-width="3"><circle cx="12" cy="12" r="10"/></svg>',
  'static/img/light.png': PNG,
  'src/css/custom.css': ':root { --ifm-color-primary: #25634a; } .loud { letter-spacing: 3px; }',
  'src/theme/Footer/index.js': "export { default } from '@theme/Footer/Layout';",
  'src/theme/MDXComponents.js': `import MDXComponents from '@theme-original/MDXComponents';
const Loud = ({ children }) => <b className="loud">{children}</b>;
export default { ...MDXComponents, Loud };`,
  'src/pages/terms.docx': 'Terms',
  'src/pages/about.md': '# About Acme',
  'src/pages/index.module.css': '.banner { padding-top: 7px; }',
  'src/pages/index.js': `import clsx from 'clsx';
import BrowserOnly from '@docusaurus/BrowserOnly';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import Translate from '@docusaurus/Translate';
import useBaseUrl from '@docusaurus/useBaseUrl';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import useIsBrowser from '@docusaurus/useIsBrowser';
import Heading from '@theme/Heading';
import Layout from '@theme/Layout';
import MDXContent from '@theme/MDXContent';
import terms from './terms.docx';
import styles from './index.module.css';

const Logo = require('@site/static/img/logo.svg').default;

export default function Home() {
  const { siteConfig } = useDocusaurusContext();
  return (
    <Layout title="Hello" description="The front page">
      <Head><meta name="robots" content="nosnippet" /></Head>
      <header className={clsx('hero', styles.banner)}>
        <Heading as="h1">{siteConfig.tagline} {siteConfig.customFields.release}</Heading>
        <Link className="button" to="/docs/intro"><Translate id="home.start">Start here</Translate></Link>
      </header>
      <p>Größe</p><main className="own"><MDXContent><a href={terms}>Terms</a></MDXContent></main>
      <Logo role="img" aria-label="Inline logo" width="24" />
      <img src={useBaseUrl('img/light.png')} alt="Based" />
      <p>{useIsBrowser() ? 'In the browser' : 'On the server'}</p>
      <BrowserOnly>{() => <p>Host {window.location.hostname}</p>}</BrowserOnly>
    </Layout>
  );
}`,
  'docs/intro.md':
    '---\ntags: [Getting Started, S3]\n---\n\n# Intro\n\nA whisper. <Loud>Global</Loud> See [the blog](/blog/2024/01/01/hello) and [the theme](./theme.mdx).',
  'docs/hidden.md': '---\nunlisted: true\n---\n\n# Hidden',
  'docs/beside.png': PNG,
  'docs/sample.js': 'const sample = 1;\n',
  'docs/theme.mdx': `# Theme

${fence}mdx-code-block
import Admonition from '@theme/Admonition';
import CodeBlock from '@theme/CodeBlock';
import Details from '@theme/Details';
import DocCardList from '@theme/DocCardList';
import Heading from '@theme/Heading';
import ThemedImage from '@theme/ThemedImage';
import TOCInline from '@theme/TOCInline';
import useBaseUrl from '@docusaurus/useBaseUrl';
import Sample from '!!raw-loader!./sample.js';
${fence}

<head>
  <title>A title of its own</title>
  <meta name="description" content="Its own description" />
</head>

<TOCInline toc={toc} />

<Heading as="h2" id="chosen">First</Heading>

### Inner

<CodeBlock language="js" title="sample.js">{Sample}</CodeBlock>

<Admonition type="tip" title="Good">Advice</Admonition>

<Details summary="More">Folded</Details>

<ThemedImage alt="Themed" sources={{ light: useBaseUrl('/img/light.png'), dark: require('./beside.png').default }} />

${fence}bash npm2yarn
npm install left-pad
${fence}

<DocCardList />
`,
  'src/components/Overview.js': `import { useCurrentSidebarCategory } from '@docusaurus/plugin-content-docs/client';
import DocCardList from '@theme/DocCardList';
import TOCInline from '@theme/TOCInline';

export default ({ toc }) => (
  <>
    <nav aria-label="All"><DocCardList /><TOCInline /></nav>
    <nav aria-label="Some">
      <DocCardList items={useCurrentSidebarCategory().items.slice(1)} />
      <TOCInline toc={toc.slice(1)} />
    </nav>
  </>
);`,
  'community/chat.md': '# Chat\n\nAsk anything.',
  'community/overview.mdx': `import { useCurrentSidebarCategory } from '@docusaurus/plugin-content-docs/client';
import Overview from '@site/src/components/Overview';
import DocCardList from '@theme/DocCardList';
import TOCInline from '@theme/TOCInline';

# Overview

<Overview toc={toc} />

<nav aria-label="In the page">
  <DocCardList items={useCurrentSidebarCategory().items.slice(0, 1)} />
  <DocCardList items={[{ type: 'link', label: 'Typed', href: 'https://example.com/' }]} />
  <TOCInline toc={toc.filter(({ id }) => id !== 'two')} />
</nav>

## One

## Two`,
  'docs/figures.md': `# Figures\n\nInline $a_{i}^2$.\n\n$$\n\\frac{1}{2}\n$$\n\n${fence}mermaid\ngraph LR\n  Build --> Release\n${fence}\n`,
  'i18n/fr/code.json':
    '{ "home.start": { "message": "Commencer" }, "theme.docs.paginator.next": { "message": "Suivant" } }',
  'i18n/fr/docusaurus-theme-classic/navbar.json': '{ "item.label.Community": { "message": "Communauté" } }',
  'i18n/fr/docusaurus-plugin-content-docs/current.json':
    '{ "sidebar.main.category.Recipes": { "message": "Recettes" } }',
  'i18n/fr/docusaurus-plugin-content-docs/current/intro.md':
    '# Présentation\n\n![Voisine](./beside.png) [Le thème](./theme.mdx)',
};
