import type { SidebarItemConfig } from '@lectern/builder';

export const features = {
  type: 'category',
  label: 'Features',
  icon: 'sparkles',
  link: { type: 'doc', id: 'features/index' },
  // In the order in which a new application needs them.
  items: [
    'features/environments',
    'features/repository',
    'features/deployments',
    'features/services',
    'features/environment-variables',
    'features/domains',
    'features/cron-jobs',
    'features/backups',
    'features/logs',
    'features/metrics',
    'features/maintenance',
    'features/mirrors',
    'features/settings',
    'features/collaborators',
    'features/activity',
    'features/subscription',
  ],
} satisfies SidebarItemConfig;
