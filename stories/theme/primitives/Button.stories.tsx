import { Button } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Sparkles } from 'lucide-react';
import { expect, fn } from 'storybook/test';

const meta = {
  title: 'Theme/Primitives/Button',
  component: Button,
  args: { children: 'Create an app' },
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: { onClick: fn() },
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};

export const Outlined: Story = {
  args: {
    variant: 'outlined',
    children: (
      <>
        <Sparkles size={16} strokeWidth={1.75} />
        Ask AI
      </>
    ),
  },
};

export const AsALink: Story = {
  tags: ['mechanics'],
  args: { href: '/start/' },
  parameters: { lectern: { site: { title: 'Stratus', base: '/help/' } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Create an app' })).toHaveAttribute('href', '/help/start/');
  },
};

export const Disabled: Story = { args: { disabled: true } };

export const Long: Story = {
  args: { children: 'Create an app from a repository in another organisation' },
  decorators: [
    (Story) => (
      <div style={{ width: 288 }}>
        <Story />
      </div>
    ),
  ],
};
