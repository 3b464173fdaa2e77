import { apiReference } from '@lectern/api-reference/plugin';
import { defineConfig } from '@lectern/builder';
import { arabic } from './i18n/ar/locale.ts';

export default defineConfig({
  title: 'Harbour',
  description: 'A small job queue, invented to show versions, locales, a brand and an override.',
  url: 'https://docs.harbour.example',
  accent: '#0b7268',
  logo: { src: '/logo.svg' },
  favicon: '/logo.svg',
  theme: './theme.tsx',
  locales: [{ code: 'en' }, arabic],
  plugins: [
    apiReference({
      route: '/api/',
      description: './openapi.yaml',
      locales: { ar: { description: './i18n/ar/openapi.yaml' } },
    }),
  ],
  navbar: {
    items: [
      { type: 'doc', docId: 'guides/retries', label: 'Guides' },
      { label: 'API', to: '/api/' },
      { type: 'docsVersionDropdown', position: 'right' },
      { type: 'localeDropdown', position: 'right' },
    ],
  },
  footer: { copyright: 'Harbour is an example.' },
});
