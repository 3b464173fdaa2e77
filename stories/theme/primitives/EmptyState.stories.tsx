import { EmptyState } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Inbox } from 'lucide-react';
import { expect } from 'storybook/test';

const meta = {
  title: 'Theme/Primitives/EmptyState',
  component: EmptyState,
  args: {
    icon: <Inbox size={20} strokeWidth={1.75} />,
    title: 'No notices',
    children: 'Changes that need your attention will be listed here.',
  },
} satisfies Meta<typeof EmptyState>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'No notices' })).toBeVisible();
    await expect(canvas.getByText(/will be listed here/)).toBeVisible();
  },
};
