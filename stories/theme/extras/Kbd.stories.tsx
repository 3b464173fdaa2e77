import { Kbd } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../content/inArticle.tsx';

const meta = {
  title: 'Theme/Content/Kbd',
  component: Kbd,
  decorators: [inArticle],
  args: { children: 'Mod+Shift+P' },
} satisfies Meta<typeof Kbd>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  render: (args) => (
    <p>
      Press <Kbd {...args} /> for the commands, <Kbd>Ctrl + +</Kbd> for larger text, and <Kbd>Esc</Kbd> to
      leave.
    </p>
  ),
  async play({ canvasElement }) {
    const keys = [...canvasElement.querySelectorAll('kbd kbd')].map((key) => key.textContent);
    await expect(keys).toEqual([expect.stringMatching(/^(Ctrl|Cmd)$/), 'Shift', 'P', 'Ctrl', '+', 'Esc']);
  },
};
