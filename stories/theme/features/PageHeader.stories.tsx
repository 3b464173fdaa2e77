import { PageHeader } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

const meta = {
  title: 'Theme/Features/PageHeader',
  component: PageHeader,
  args: { title: 'Domains', lead: 'Serve an environment under names of your own.' },
} satisfies Meta<typeof PageHeader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const WithoutLead: Story = { args: { lead: undefined } };

export const LongTitle: Story = {
  args: { title: 'Upgrade Postgres to a new major version with no downtime, using logical replication' },
};

export const MarkupStaysText: Story = {
  tags: ['mechanics'],
  args: { title: 'The <img> element' },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('The <img> element');
  },
};
