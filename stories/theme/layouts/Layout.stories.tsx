import { Layout, PageHeader } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { category, linksIn, sidebarAt } from '../../fixtures/sidebar.ts';
import { site } from '../../fixtures/site.ts';

const meta = {
  title: 'Theme/Layouts/Layout',
  component: Layout,
  argTypes: { sidebar: { samples: { Guides: { name: 'main', items: sidebarAt('/') } } } },
  args: { children: <PageHeader title="Your own page" lead="Anything can stand inside the layout." /> },
  parameters: { ...wholeWindow, lectern: { site } },
} satisfies Meta<typeof Layout>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const SkipLink: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    const link = canvas.getByRole('link', { name: 'Skip to main content' });
    await expect(link).toHaveFocus();
    await expect(link.getBoundingClientRect().top).toBeGreaterThan(0);
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('main')).toHaveFocus();
  },
};

const releases = linksIn(
  'releases',
  Array.from({ length: 80 }, (_, index) => `Release ${index + 1}`),
);

export const LongSidebar: Story = {
  globals: on('laptop'),
  args: { sidebar: { name: 'releases', items: [category('Releases', releases)] } },
  parameters: { lectern: { location: { pathname: '/releases/release-60/' } } },
  async play({ canvas }) {
    const { top, bottom } = canvas.getByRole('link', { current: 'page' }).getBoundingClientRect();
    await expect(top).toBeGreaterThan(56);
    await expect(bottom).toBeLessThan(innerHeight);
    await expect(scrollY).toBe(0);
  },
};
