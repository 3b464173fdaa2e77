import { ResourceIndex } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inProse } from './inProse.tsx';

const resource = (title: string, operations: number) => ({
  title,
  operations,
  href: `/api/apps/${title.toLowerCase().replaceAll(' ', '-')}/`,
});

const meta = {
  title: 'API reference/ResourceIndex',
  component: ResourceIndex,
  decorators: [inProse],
  args: {
    groups: [
      { title: 'Applications', resources: [resource('Applications', 12), resource('Collaborators', 4)] },
      {
        title: 'Environments and deployments',
        resources: [resource('Environments', 9), resource('Deployments', 3), resource('Builds', 2)],
      },
      {
        title: 'Backup and restore',
        resources: [
          resource('Backups', 4),
          resource('Retention of the scheduled backups of service instances', 1),
        ],
      },
    ],
  },
} satisfies Meta<typeof ResourceIndex>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: 'Deployments 3 operations' })).toHaveAttribute(
      'href',
      '/api/apps/deployments/',
    );
    await expect(canvas.getByText('1 operation')).toBeVisible();
  },
};

export const WithoutGroups: Story = {
  args: { groups: [{ resources: [resource('Pets', 8), resource('Orders', 4)] }] },
};
