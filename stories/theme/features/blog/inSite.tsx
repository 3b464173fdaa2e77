import { Layout } from '@lectern/theme';
import type { Decorator } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { wholeWindow } from '../../../fixtures/screens.ts';
import { site } from '../../../fixtures/site.ts';

const withLayout: Decorator = (Story) => (
  <Layout>
    <Story />
  </Layout>
);

const items = [
  { label: 'Documentation', to: '/docs/' },
  { label: 'Blog', to: '/blog/' },
  { label: 'Changelog', to: '/changelog/' },
];

/** Part of a story file's `meta`. It puts a layout straight into `<main>`, as the builder does. */
export const inSite = (pathname: string) => ({
  decorators: [withLayout],
  parameters: {
    ...wholeWindow,
    lectern: { site: { ...site, navbar: { items }, footer: undefined }, location: { pathname } },
  },
});

export async function expectNoSidewaysScroll() {
  const { scrollWidth, clientWidth } = document.documentElement;
  await expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
}

/** Every link in `<main>`, other than those in prose, breadcrumbs and headings' anchors, is 44 px high. */
export async function expectTouchTargets() {
  const links = [...document.querySelectorAll('main a:not(.lectern-heading-anchor)')];
  const tooSmall = links
    .filter((link) => link.checkVisibility() && !link.closest('.lectern-prose, .lectern-breadcrumbs'))
    .filter((link) => link.getBoundingClientRect().height < 44);
  await expect(tooSmall.map((link) => link.textContent)).toEqual([]);
}
