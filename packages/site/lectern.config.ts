import { apiReference } from '@lectern/api-reference/plugin';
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
      {
        type: 'dropdown',
        label: 'API Reference',
        items: [
          { label: 'Apps', to: '/api/apps/' },
          { label: 'IAM', to: '/api/iam/' },
          { label: 'Billing', to: '/api/billing/' },
          { label: 'Legacy', to: '/api/legacy/' },
        ],
      },
      { label: 'Login', href: variables.urls.login, position: 'right' },
      { label: 'Free Trial', href: variables.urls.trial, position: 'right', variant: 'filled' },
    ],
  },
  plugins: [
    apiReference({
      route: '/api/apps/',
      description: './openapi/apps.yaml',
      layout: './openapi/apps.layout.yaml',
    }),
    apiReference({
      route: '/api/iam/',
      description: './openapi/iam.yaml',
      layout: './openapi/iam.layout.yaml',
    }),
    apiReference({
      route: '/api/billing/',
      description: './openapi/billing.yaml',
      layout: './openapi/billing.layout.yaml',
    }),
    apiReference({
      route: '/api/legacy/',
      description: './openapi/legacy.yaml',
      layout: './openapi/legacy.layout.yaml',
    }),
  ],
  footer: { copyright: `© 2025 ${variables.product}` },
  redirects: [{ from: '/background/environments', to: '/features/environments/' }],
});
