import type { SidebarItemConfig } from '@lectern/builder';

export const background = {
  type: 'category',
  label: 'Background',
  icon: 'lightbulb',
  link: { type: 'doc', id: 'background/index' },
  items: [
    'background/overview',
    'background/build-process',
    'background/requirements',
    'background/application',
    'background/organisation',
    'background/docker-basics',
    'background/dependencies',
    'background/version-control',
    'background/private-registry',
    'background/debug',
    'background/caching',
    'background/ssl-certificates',
    'background/ip-addresses',
    'background/websockets',
    'background/elasticsearch',
    {
      type: 'category',
      label: 'Aldryn',
      badge: 'Legacy',
      link: { type: 'doc', id: 'background/aldryn' },
      items: [
        'background/addons',
        'background/addons-basics',
        'background/addons-configuration-overview',
        'background/addons-list',
        'background/wheels-proxy',
        'background/boilerplates',
      ],
    },
  ],
} satisfies SidebarItemConfig;
