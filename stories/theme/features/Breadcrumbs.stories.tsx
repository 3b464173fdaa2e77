import { Breadcrumbs } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

const meta = {
  title: 'Theme/Features/Breadcrumbs',
  component: Breadcrumbs,
  args: {
    items: [
      { label: 'Use Stratus' },
      { label: 'Features', href: '/features/' },
      { label: 'Domains', href: '/features/domains/' },
    ],
  },
} satisfies Meta<typeof Breadcrumbs>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getAllByRole('link').map((link) => link.textContent)).toEqual(['Home', 'Features']);
    await expect(canvas.getByRole('listitem', { current: 'page' })).toHaveTextContent('Domains');
  },
};

export const Long: Story = {
  args: {
    items: [
      'How-to guides',
      'Moving an application between regions',
      'Databases and object storage',
      'Postgres',
      'Upgrade to a new major version with no downtime, using logical replication',
    ].map((label) => ({ label })),
  },
};

export const Empty: Story = {
  tags: ['mechanics'],
  args: { items: [] },
  async play({ canvas }) {
    await expect(canvas.queryByRole('navigation')).toBeNull();
  },
};
