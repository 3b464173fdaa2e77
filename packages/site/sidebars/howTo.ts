import type { SidebarItemConfig } from '@lectern/builder';

export const howTo = {
  type: 'category',
  label: 'How-to guides',
  link: { type: 'doc', id: 'how-to/index' },
  items: [
    {
      type: 'category',
      label: 'Deploy and go live',
      items: [
        'how-to/setup-ssh-key',
        'how-to/prepare-application',
        'how-to/deploy',
        'how-to/use-git',
        'how-to/manage-environment-variables',
        'how-to/add-domain',
        'how-to/live-checklist',
      ],
    },
    {
      type: 'category',
      label: 'Build the image',
      items: [
        'how-to/manage-base-image',
        'how-to/install-system-packages',
        'how-to/install-python-dependencies',
        'how-to/use-private-registry',
        'how-to/run-locally-as-live',
      ],
    },
    {
      type: 'category',
      label: 'Work with data',
      items: [
        'how-to/create-backup',
        'how-to/restore-backup',
        'how-to/access-database',
        'how-to/access-storage',
        'how-to/serve-media-custom-domain',
        'how-to/upgrade-postgres',
      ],
    },
    {
      type: 'category',
      label: 'Automate',
      items: [
        'how-to/use-api',
        'how-to/configure-external-git',
        'how-to/configure-webhook',
        'how-to/configure-ci',
        'how-to/schedule-cron-job',
        'how-to/bulk-deploy',
      ],
    },
    {
      type: 'category',
      label: 'Frameworks',
      items: [
        'how-to/prepare-django',
        'how-to/configure-celery',
        'how-to/django-multisite-mirrors',
        'how-to/express-force-https',
        'how-to/use-websockets',
      ],
    },
    {
      type: 'category',
      label: 'Troubleshoot',
      items: [
        'how-to/debug-deployment',
        'how-to/resolve-dependency-conflict',
        'how-to/configure-startup-probe',
        'how-to/diagnose-performance',
        'how-to/export-logs',
        'how-to/get-support',
      ],
    },
    {
      type: 'category',
      label: 'Manage applications',
      items: [
        'how-to/copy-environment',
        'how-to/duplicate-project',
        'how-to/rename-project',
        'how-to/transfer-organisation',
        'how-to/delete-project',
      ],
    },
    {
      type: 'category',
      label: 'Team, billing and account',
      items: [
        'how-to/add-collaborator',
        'how-to/rename-organisation',
        'how-to/transfer-ownership',
        'how-to/update-billing',
        'how-to/retrieve-invoice',
        'how-to/rotate-api-token',
        'how-to/enable-beta-features',
        'how-to/delete-account',
      ],
    },
    {
      type: 'category',
      label: 'Aldryn (legacy)',
      items: [
        'how-to/aldryn-add-application',
        'how-to/aldryn-configure-settings',
        'how-to/aldryn-restrict-access',
        'how-to/aldryn-redirects',
        'how-to/aldryn-tune-uwsgi',
        'how-to/addon-create',
        'how-to/addon-update',
      ],
    },
  ],
} satisfies SidebarItemConfig;
