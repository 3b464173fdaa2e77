import type { SidebarItemConfig } from '@lectern/builder';

export const reference = {
  type: 'category',
  label: 'Reference',
  icon: 'book-open-text',
  link: { type: 'doc', id: 'reference/index' },
  items: [
    'reference/docker-dockerfile',
    'reference/docker-docker-compose',
    'reference/checks-timeouts',
    'reference/zero-downtime',
    'reference/work-database',
    'reference/work-media-storage',
    'reference/components-shell',
    'reference/coding-sending-email',
    'reference/compression',
    'reference/multi-site',
    'reference/cp-permissions',
    'reference/infrastructure',
    'reference/resource-usage-policies',
    'reference/security-policy',
    'reference/development-support',
    'reference/leaving-the-platform',
    'reference/configuration-settings-file',
    'reference/addons-key',
    'reference/configuration-aldryn-config',
  ],
} satisfies SidebarItemConfig;
