import { Term } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../content/inArticle.tsx';

const meta = {
  title: 'Theme/Content/Term',
  component: Term,
  decorators: [inArticle],
  args: {
    children: 'environment',
    definition: 'One running copy of an application, with its own settings and data.',
  },
  render: (args) => (
    <p style={{ minHeight: 120 }}>
      Each <Term {...args} /> has a domain of its own.
    </p>
  ),
} satisfies Meta<typeof Term>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas, userEvent }) {
    const word = canvas.getByRole('button', { name: 'environment', description: /One running copy/ });
    await userEvent.hover(word);
    await expect(canvas.getByRole('tooltip')).toBeVisible();
    await userEvent.unhover(word);
    await expect(canvas.queryByRole('tooltip')).toBeNull();
  },
};

export const Focused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    const { left, right, top } = canvas.getByRole('tooltip').getBoundingClientRect();
    await expect(top).toBeCloseTo(canvas.getByRole('button').getBoundingClientRect().bottom, 0);
    await expect(left > 0 && right < innerWidth).toBe(true);
  },
};
