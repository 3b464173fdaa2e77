import { EditLink } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

const meta = {
  title: 'Theme/Features/EditLink',
  component: EditLink,
  args: { href: 'https://git.stratus.example/docs/edit/features/domains.md' },
} satisfies Meta<typeof EditLink>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas, args }) {
    await expect(canvas.getByRole('link', { name: 'Edit this page' })).toHaveAttribute('href', args.href);
  },
};

export const OwnLabel: Story = {
  parameters: { lectern: { labels: { editPage: 'Suggest a change' } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('link')).toHaveTextContent('Suggest a change');
  },
};
