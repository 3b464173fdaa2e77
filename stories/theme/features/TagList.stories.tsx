import { TagList } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { tagsPage } from '../../fixtures/pages.ts';

const meta = {
  title: 'Theme/Features/TagList',
  component: TagList,
  args: { tags: tagsPage.tags.map(({ label, href }) => ({ label, href })) },
} satisfies Meta<typeof TagList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const WithCounts: Story = {
  args: { tags: tagsPage.tags },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'docker 21' })).toHaveAttribute('href', '/tags/docker/');
  },
};

export const Empty: Story = {
  tags: ['mechanics'],
  args: { tags: [] },
  async play({ canvas }) {
    await expect(canvas.queryByRole('list')).toBeNull();
  },
};
