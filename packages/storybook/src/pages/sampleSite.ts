import type { Sidebar, SidebarItem, SiteData } from '@lectern/theme/model';

export const PATHS = {
  home: '/',
  guide: '/guides/domains/',
  api: '/api/create-domain/',
  blog: '/blog/previews/',
  search: '/search/',
};

export const sampleSite = (title: string): SiteData => ({
  title,
  base: '/',
  search: { pagePath: PATHS.search },
  navbar: {
    items: [
      { label: 'Guides', to: PATHS.guide },
      { label: 'API', to: PATHS.api },
      { label: 'Blog', to: PATHS.blog },
      { type: 'search', position: 'right' },
      { label: 'Sign up', to: '/sign-up/', position: 'right', variant: 'filled' },
    ],
  },
  footer: {
    links: [
      { label: 'Guides', to: PATHS.guide },
      { label: 'API', to: PATHS.api },
      { label: 'Blog', to: PATHS.blog },
    ],
  },
});

type Link = Extract<SidebarItem, { type: 'link' }>;

const link = (label: string, href: string, badge?: Link['badge']): Link => ({
  type: 'link',
  label,
  href,
  badge,
});

const group = (label: string, items: SidebarItem[]): SidebarItem => ({
  type: 'category',
  id: label,
  label,
  collapsible: false,
  collapsed: false,
  items,
});

export const guideSidebar: Sidebar = {
  name: 'guides',
  items: [
    group('Get started', [link('Overview', PATHS.home), link('Quickstart', '/guides/quickstart/')]),
    group('Guides', [
      link('Deploy an app', '/guides/deploy/'),
      link('Custom domains', PATHS.guide),
      link('Previews', '/guides/previews/', { label: 'New', tone: 'accent' }),
      link('Backups', '/guides/backups/'),
      link('Scaling', '/guides/scaling/', { label: 'Beta', tone: 'special' }),
    ]),
    group('Reference', [link('Command line', '/cli/'), link('Limits', '/limits/')]),
  ],
};

export const apiSidebar: Sidebar = {
  name: 'api',
  items: [
    group('Basics', [link('Authentication', '/api/authentication/'), link('Errors', '/api/errors/')]),
    group('Domains', [
      link('List domains', '/api/list-domains/', { label: 'GET', tone: 'success' }),
      link('Add a domain', PATHS.api, { label: 'POST', tone: 'accent' }),
      link('Replace a domain', '/api/replace-domain/', { label: 'PUT', tone: 'warning' }),
      link('Update a domain', '/api/update-domain/', { label: 'PATCH', tone: 'special' }),
      link('Remove a domain', '/api/remove-domain/', { label: 'DEL', tone: 'danger' }),
    ]),
  ],
};
