import { lazyModule, LazyPart } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';

const sandbox = { Sandbox: () => <p>The sandbox is ready.</p> };
const load = fn(async () => sandbox).mockName('import');

function Example() {
  const [module] = useState(() => lazyModule(load));
  return <LazyPart module={module}>{({ Sandbox }) => <Sandbox />}</LazyPart>;
}

const meta: Meta = {
  title: 'Theme/Primitives/LazyPart',
  component: LazyPart,
  render: () => <Example />,
  beforeEach: () => void load.mockReset().mockResolvedValue(sandbox),
};

export default meta;

export const Loaded: StoryObj = {
  async play({ canvas }) {
    await expect(await canvas.findByText('The sandbox is ready.')).toBeVisible();
  },
};

export const Loading: StoryObj = {
  beforeEach: () => void load.mockReturnValue(new Promise(() => {})),
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Loading…');
  },
};

export const Failed: StoryObj = {
  beforeEach: () => void load.mockRejectedValueOnce(new Error('The server answered 503.')),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('The server answered 503.');
  },
};

export const Retried: StoryObj = {
  ...Failed,
  tags: ['mechanics'],
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Retry' }));
    await expect(await canvas.findByText('The sandbox is ready.')).toBeVisible();
    await expect(load).toHaveBeenCalledTimes(2);
  },
};
