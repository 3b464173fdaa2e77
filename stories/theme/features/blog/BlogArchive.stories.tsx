import '@lectern/theme/blog.css';
import { BlogArchive } from '@lectern/theme/blog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { blog, builds, longPost, previews, restores } from '../../../fixtures/blog.ts';
import { inSite } from './inSite.tsx';

const meta = {
  title: 'Theme/Blog/BlogArchive',
  component: BlogArchive,
  ...inSite(blog.archiveHref),
  args: {
    blog,
    years: [
      { year: '2025', posts: [previews, builds] },
      { year: '2024', posts: [restores, longPost] },
    ],
  },
} satisfies Meta<typeof BlogArchive>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    const years = canvas.getAllByRole('heading', { level: 2 });
    await expect(years.map(({ id }) => id)).toEqual(['2025', '2024']);
    await expect(canvas.getByRole('link', { name: `${builds.title} ${builds.date.text}` })).toHaveAttribute(
      'href',
      builds.href,
    );
  },
};

export const Empty: Story = {
  args: { years: [] },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'No posts yet' })).toBeVisible();
  },
};
