// Lectern and Docusaurus both build the site from this one config.
export default {
  title: 'Harbour',
  tagline: 'Deploy from a branch, and scale when you need to',
  url: 'https://example.com',
  baseUrl: '/',
  trailingSlash: true,
  favicon: 'img/logo.svg',
  future: { v4: true, faster: true },
  markdown: { mermaid: true },
  themes: ['@docusaurus/theme-mermaid'],
  presets: [
    [
      'classic',
      {
        docs: { sidebarPath: './sidebars.json', editUrl: 'https://example.com/edit/' },
        blog: { showReadingTime: true, feedOptions: { type: ['rss', 'atom'] } },
        theme: { customCss: './src/css/custom.css' },
      },
    ],
  ],
  themeConfig: {
    colorMode: { respectPrefersColorScheme: true },
    prism: { additionalLanguages: ['bash'] },
    navbar: {
      title: 'Harbour',
      logo: { src: 'img/logo.svg', alt: '' },
      items: [
        { type: 'docSidebar', sidebarId: 'docs', label: 'Docs' },
        { to: '/blog/', label: 'Blog' },
        { type: 'docsVersionDropdown', position: 'right' },
      ],
    },
    footer: {
      links: [{ title: 'Learn', items: [{ label: 'Introduction', to: '/docs/' }] }],
      copyright: 'A made-up product',
    },
  },
};
