import '@lectern/theme/blog.css';
import { BlogTags } from '@lectern/theme/blog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { blog, tag } from '../../../fixtures/blog.ts';
import { inSite } from './inSite.tsx';

const meta = {
  title: 'Theme/Blog/BlogTags',
  component: BlogTags,
  ...inSite(blog.tagsHref),
  args: {
    blog,
    tags: [
      { ...tag('Databases'), count: 12, description: 'Postgres, backups and restores.' },
      { ...tag('Deploys'), count: 31, description: 'From a push to a running app.' },
      { ...tag('Incident reviews'), count: 4, description: 'What broke, and what we changed.' },
      { ...tag('Networking'), count: 7 },
      { ...tag('Performance'), count: 9 },
      { ...tag('Regions and availability zones'), count: 1 },
      { ...tag('Releases'), count: 104 },
    ],
  },
} satisfies Meta<typeof BlogTags>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Tags');
    await expect(canvas.getByRole('link', { name: 'Networking Posts: 7' })).toHaveAttribute(
      'href',
      '/blog/tags/networking/',
    );
  },
};

export const Empty: Story = {
  args: { tags: [] },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'No tags yet' })).toBeVisible();
  },
};
