import { CrashBoundary } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectLoggedErrors } from '../../fixtures/play.ts';

let regions: string[] | undefined;

function Regions() {
  if (!regions) throw new Error('The list of regions is missing.');
  return <p>{regions.join(', ')}</p>;
}

const meta = {
  title: 'Theme/Layouts/CrashBoundary',
  component: CrashBoundary,
  args: { children: <Regions /> },
  beforeEach() {
    regions = undefined;
    return expectLoggedErrors();
  },
} satisfies Meta<typeof CrashBoundary>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Crashed: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'This page crashed.' })).toBeVisible();
    await expect(canvas.getByText('The list of regions is missing.')).toBeVisible();
  },
};

export const TriedAgain: Story = {
  async play({ canvas, userEvent }) {
    regions = ['Frankfurt', 'Zürich'];
    await userEvent.click(canvas.getByRole('button', { name: 'Try again' }));
    await expect(canvas.getByText('Frankfurt, Zürich')).toBeVisible();
  },
};
