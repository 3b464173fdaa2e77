import { ProgressBar } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { wholeWindow } from '../../fixtures/screens.ts';

const meta = {
  title: 'Theme/Primitives/ProgressBar',
  component: ProgressBar,
  args: { active: true },
  parameters: { ...wholeWindow },
} satisfies Meta<typeof ProgressBar>;

export default meta;
type Story = StoryObj<typeof meta>;

let renderedAfter = 0;

export const Loading: Story = {
  beforeEach: () => void (renderedAfter = performance.now()),
  async play({ canvas }) {
    await canvas.findByRole('progressbar', { name: 'Loading the page' });
    await expect(performance.now() - renderedAfter).toBeGreaterThanOrEqual(200);
    await expect(canvas.queryByRole('status')).toBeNull();
  },
};

export const Idle: Story = { args: { active: false } };
