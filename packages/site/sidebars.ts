import type { Sidebars } from '@lectern/builder';
import { background } from './sidebars/background.ts';
import { features } from './sidebars/features.ts';
import { howTo } from './sidebars/howTo.ts';
import { quickstarts } from './sidebars/quickstarts.ts';
import { reference } from './sidebars/reference.ts';

export default {
  main: [
    {
      type: 'category',
      label: 'Get started',
      collapsible: false,
      items: [
        { type: 'doc', id: 'index', icon: 'house' },
        'introduction/index',
        'introduction/installation',
        quickstarts,
        'introduction/import',
        'introduction/upload',
      ],
    },
    { type: 'category', label: 'Build and run', collapsible: false, items: [features, howTo, background] },
    {
      type: 'category',
      label: 'Look up',
      collapsible: false,
      items: [
        reference,
        {
          type: 'category',
          label: 'CLI',
          icon: 'square-terminal',
          link: { type: 'doc', id: 'cli/index' },
          items: ['cli/installation', 'cli/reference'],
        },
        { type: 'link', label: 'API', icon: 'code', href: '/api/' },
        {
          type: 'category',
          label: 'Support notices',
          icon: 'megaphone',
          link: { type: 'doc', id: 'support-notices/index' },
          items: ['support-notices/unpinned-dependencies', 'support-notices/disable-s3-headers-update'],
        },
      ],
    },
    {
      type: 'category',
      label: 'Legacy',
      collapsible: false,
      items: ['introduction/aldryn', 'introduction/aldryn-django'],
    },
  ],
} satisfies Sidebars;
