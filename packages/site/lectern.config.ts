import { defineConfig } from '@lectern/builder';
import { variables } from './variables.ts';

export default defineConfig({
  title: `${variables.product} Docs`,
  description: `How to build, deploy and run applications on ${variables.product}.`,
  url: `https://${variables.hosts.docs}`,
  logo: { src: '/logo.svg', srcDark: '/logo-dark.svg' },
  variables,
  colorMode: { respectPrefersColorScheme: true },
  navbar: {
    items: [
      { type: 'docSidebar', sidebarId: 'main', label: 'Documentation' },
      { label: 'Login', href: variables.urls.login, position: 'right' },
      { label: 'Free Trial', href: variables.urls.trial, position: 'right', variant: 'filled' },
    ],
  },
  footer: { copyright: `© 2025 ${variables.product}` },
  redirects: [{ from: '/background/environments', to: '/features/environments/' }],
});
