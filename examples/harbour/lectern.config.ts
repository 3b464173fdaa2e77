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
  navbar: {
    items: [
      { type: 'doc', docId: 'guides/retries', label: 'Guides' },
      { type: 'docsVersionDropdown', position: 'right' },
      { type: 'localeDropdown', position: 'right' },
    ],
  },
  footer: { copyright: 'Harbour is an example.' },
});
