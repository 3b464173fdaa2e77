import '@lectern/theme/blog.css';
import { BlogAuthors } from '@lectern/theme/blog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { blog, dataTeam, platformTeam, supportTeam } from '../../../fixtures/blog.ts';
import { inSite } from './inSite.tsx';

const meta = {
  title: 'Theme/Blog/BlogAuthors',
  component: BlogAuthors,
  ...inSite(blog.authorsHref),
  args: {
    blog,
    authors: [
      { ...platformTeam, count: 24 },
      { ...dataTeam, description: 'We look after your data, and test every backup.', count: 11 },
      { ...supportTeam, count: 3 },
      { name: 'Network operations and regional capacity planning', count: 1 },
    ],
  },
} satisfies Meta<typeof BlogAuthors>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: /^Platform team/ })).toHaveAttribute(
      'href',
      platformTeam.href,
    );
    await expect(canvas.getByTitle('Posts: 24')).toHaveTextContent('24');
    await expect(canvas.getByRole('link', { name: /^GitHub/ })).toHaveAttribute('target', '_blank');
  },
};

export const Empty: Story = {
  args: { authors: [] },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'No authors yet' })).toBeVisible();
  },
};
