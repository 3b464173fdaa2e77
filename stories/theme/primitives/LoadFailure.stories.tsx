import { LoadFailure } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';

const meta = {
  title: 'Theme/Primitives/LoadFailure',
  component: LoadFailure,
  argTypes: { error: { samples: { Offline: new TypeError('Failed to fetch') } } },
  args: { error: new Error('The server answered 503.'), onRetry: fn() },
} satisfies Meta<typeof LoadFailure>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas, userEvent, args }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('The server answered 503.');
    await userEvent.click(canvas.getByRole('button', { name: 'Retry' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};

export const LongMessage: Story = {
  args: {
    error: new TypeError(
      'Failed to fetch dynamically imported module: https://docs.stratus.example/assets/Sandbox-4f9c2a71.js',
    ),
  },
};
