import type { Sidebars } from '@lectern/builder';

export default {
  documentationSystem: [
    {
      type: 'category',
      label: 'Documentation system',
      collapsible: false,
      items: ['index', 'introduction'],
    },
    {
      type: 'category',
      label: 'The four kinds',
      collapsible: false,
      items: ['tutorials', 'how-to-guides', 'reference', 'explanation'],
    },
    { type: 'category', label: 'In practice', collapsible: false, items: ['structure', 'adoption'] },
  ],
} satisfies Sidebars;
