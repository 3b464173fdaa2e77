import { OperationIndex } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inProse } from './inProse.tsx';

const operations = [
  { href: '#list', summary: 'List domains', method: 'GET', path: '/domains/' },
  { href: '#create', summary: 'Add a domain', method: 'POST', path: '/domains/' },
  {
    href: '#replace',
    summary: 'Replace a domain',
    method: 'PUT',
    path: '/domains/{uuid}/',
    deprecated: true,
  },
  { href: '#remove', summary: 'Remove a domain', method: 'DELETE', path: '/domains/{uuid}/' },
];

const meta = {
  title: 'API reference/OperationIndex',
  component: OperationIndex,
  decorators: [inProse],
  args: { operations },
} satisfies Meta<typeof OperationIndex>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: 'Add a domain POST /domains/' })).toHaveAttribute(
      'href',
      '#create',
    );
  },
};

export const OneOperation: Story = {
  tags: ['mechanics'],
  args: { operations: operations.slice(0, 1) },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('navigation')).toBeNull();
  },
};
