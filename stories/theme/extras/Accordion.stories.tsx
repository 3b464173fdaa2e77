import { Details } from '@lectern/theme';
import { Accordion } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../content/inArticle.tsx';

const meta = {
  title: 'Theme/Content/Accordion',
  component: Accordion,
  argTypes: { children: { control: false } },
  decorators: [inArticle],
  render: (args) => (
    <Accordion {...args}>
      <Details open summary="Why did my deployment time out?">
        <p>The app did not respond on its port within 60 seconds.</p>
      </Details>
      <Details summary="Can I roll back?">
        <p>Yes, to any of the last ten releases.</p>
      </Details>
      <Details summary="Where are my logs?">
        <p>On the Logs tab of the environment.</p>
      </Details>
    </Accordion>
  ),
} satisfies Meta<typeof Accordion>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Can I roll back?'));
    await expect(canvas.getByText(/last ten/)).toBeVisible();
    await expect(canvas.getByText(/60 seconds/)).toBeVisible();
  },
};

export const OneAtATime: Story = {
  args: { single: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Can I roll back?'));
    await expect(canvas.getByText(/last ten/)).toBeVisible();
    await expect(canvas.getByText(/60 seconds/)).not.toBeVisible();
  },
};
