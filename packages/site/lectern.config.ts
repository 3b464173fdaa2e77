import { apiReference } from '@lectern/api-reference/plugin';
import { defineConfig } from '@lectern/builder';
import { variables } from './variables.ts';

const { product, productSlug, urls } = variables;
const editUrl = variables.editUrl || undefined;
const analyticsId = process.env.GOOGLE_ANALYTICS_ID;
const { ALGOLIA_APP_ID, ALGOLIA_API_KEY, ALGOLIA_INDEX_NAME, ALGOLIA_AGENT_ID, LECTERN_AI_URL } = process.env;

export default defineConfig({
  title: `${product} Docs`,
  description: `How to build, deploy and run applications on ${product}.`,
  url: `https://${variables.hosts.docs}`,
  logo: { src: '/logo.svg', srcDark: '/logo-dark.svg' },
  accent: { light: '#4a3fd8', dark: '#aeb0ff' },
  gray: '#5a6184',
  statusColors: { special: '#a12d93' },
  codeColors: {
    background: { light: '#14172e', dark: '#14172b' },
    keyword: '#f5a3dc',
    string: '#8fe0b8',
    number: '#ffc48f',
    function: '#8fd0ff',
  },
  radius: 12,
  variables,
  docs: [{ editUrl }, { path: 'documentation-system', sidebars: 'sidebars/documentationSystem.ts', editUrl }],
  analytics: analyticsId ? { gtag: analyticsId } : undefined,
  announcementBar: {
    id: 'quickstarts',
    content: `New here? <a href="/category/quickstart/">Deploy your first application</a>.`,
  },
  assistants: ['chatgpt', 'claude'],
  colorMode: { respectPrefersColorScheme: true },
  navbar: {
    items: [
      { type: 'docSidebar', sidebarId: 'main', label: 'Documentation' },
      {
        type: 'dropdown',
        label: 'API Reference',
        activeBasePath: '/api/',
        items: [
          { label: 'Overview', to: '/api/' },
          { label: 'Apps', to: '/api/apps/' },
          { label: 'IAM', to: '/api/iam/' },
          { label: 'Billing', to: '/api/billing/' },
          { label: 'Legacy', to: '/api/legacy/' },
        ],
      },
      { label: 'CLI', to: '/cli/' },
      { label: 'Login', href: urls.login, position: 'right' },
      { label: 'Free Trial', href: urls.trial, position: 'right', variant: 'filled' },
    ],
  },
  plugins: ['apps', 'iam', 'billing', 'legacy'].map((api) =>
    apiReference({
      route: `/api/${api}/`,
      description: `./openapi/${api}.yaml`,
      layout: `./openapi/${api}.layout.yaml`,
    }),
  ),
  search: {
    appId: ALGOLIA_APP_ID,
    apiKey: ALGOLIA_API_KEY,
    indexName: ALGOLIA_INDEX_NAME,
    writeRecords: Boolean(ALGOLIA_APP_ID),
    askAi: LECTERN_AI_URL ? { endpoint: '/api/ask' } : ALGOLIA_AGENT_ID,
    missingResultsUrl: `mailto:${variables.support.email}?subject=Docs%20search:%20{query}`,
  },
  footer: {
    links: [
      {
        title: 'Learn',
        items: [
          { label: 'Quickstarts', to: '/category/quickstart/' },
          { label: 'Features', to: '/features/' },
          { label: 'How-to guides', to: '/how-to/' },
          { label: 'Background', to: '/background/' },
        ],
      },
      {
        title: 'Look up',
        items: [
          { label: 'Reference', to: '/reference/' },
          { label: 'CLI', to: '/cli/reference/' },
          { label: 'API', to: '/api/' },
          { label: 'Tags', to: '/tags/' },
        ],
      },
      {
        title: 'Help',
        items: [
          { label: 'Get support', to: '/how-to/get-support/' },
          { label: 'Support notices', to: '/support-notices/' },
          { label: 'Status', href: urls.status },
        ],
      },
      {
        title: 'About',
        items: [
          { label: 'Security', to: '/reference/security-policy/' },
          { label: 'Documentation system', to: '/documentation-system/' },
          { label: 'Pricing', href: urls.pricing },
          { label: 'Terms', href: urls.terms },
        ],
      },
    ],
    copyright: `© 2025 ${product}`,
  },
  redirects: [
    { from: `/reference/${productSlug}-api`, to: '/api/' },
    { from: '/background/environments', to: '/features/environments/' },
    { from: '/how-to/local-cli', to: '/introduction/installation/' },
  ],
});
