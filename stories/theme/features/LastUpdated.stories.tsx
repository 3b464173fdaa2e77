import { LastUpdated } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

const meta = {
  title: 'Theme/Features/LastUpdated',
  component: LastUpdated,
  args: { date: { iso: '2025-03-18', text: 'March 18, 2025' }, author: 'Docs team' },
} satisfies Meta<typeof LastUpdated>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('paragraph')).toHaveTextContent(
      'Last updated on March 18, 2025 by Docs team',
    );
    await expect(canvas.getByRole('time')).toHaveAttribute('datetime', '2025-03-18');
  },
};

export const DateOnly: Story = {
  args: { author: undefined },
  async play({ canvas }) {
    await expect(canvas.getByRole('paragraph')).toHaveTextContent(/^Last updated on March 18, 2025$/);
  },
};

export const AuthorOnly: Story = {
  args: { date: undefined },
  async play({ canvas }) {
    await expect(canvas.getByRole('paragraph')).toHaveTextContent('Last updated by Docs team');
  },
};
