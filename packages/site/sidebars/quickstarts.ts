import type { SidebarItemConfig } from '@lectern/builder';

// By the name that a reader sees, with the choice of last resort at the end.
const stacks = [
  'angular',
  'aspnet-core',
  'astro',
  'django',
  'django-cms',
  'drupal',
  'express',
  'fastapi',
  'flask',
  'gatsby',
  'go',
  'javascript',
  'laravel',
  'nextjs',
  'node',
  'php',
  'python',
  'react',
  'ruby-on-rails',
  'java-spring-boot',
  'strapi',
  'svelte',
  'symfony',
  'vuejs',
  'wagtail',
  'wordpress',
  'blank',
];

export const quickstarts = {
  type: 'category',
  label: 'Quickstarts',
  icon: 'zap',
  link: { type: 'doc', id: 'category/quickstart' },
  items: stacks.map((stack) => `introduction/${stack}`),
} satisfies SidebarItemConfig;
