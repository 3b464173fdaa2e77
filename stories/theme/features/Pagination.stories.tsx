import { Pagination } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { fromStart } from '../../fixtures/play.ts';
import { on } from '../../fixtures/screens.ts';

const meta = {
  title: 'Theme/Features/Pagination',
  component: Pagination,
  args: {
    previous: { label: 'Deployments', href: '/features/deployments/' },
    next: { label: 'Environment variables', href: '/features/environment-variables/' },
  },
} satisfies Meta<typeof Pagination>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Previous Deployments' })).toHaveAttribute('rel', 'prev');
    await expect(canvas.getByRole('link', { name: /^Next/ })).toHaveAttribute('rel', 'next');
  },
};

export const FirstPage: Story = {
  globals: on('laptop'),
  args: { previous: undefined },
  async play({ canvas }) {
    await expect(fromStart(canvas.getByRole('link'))).toBeGreaterThan(innerWidth / 3);
  },
};

export const LastPage: Story = { args: { next: undefined } };

export const LongTitle: Story = {
  args: {
    next: {
      label: 'Upgrade Postgres to a new major version with no downtime, using logical replication',
      href: '/how-to/upgrade-postgres/',
    },
  },
};
