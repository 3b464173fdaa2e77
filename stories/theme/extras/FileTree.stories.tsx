import { FileTree, FileTreeItem } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../content/inArticle.tsx';

const meta = {
  title: 'Theme/Content/FileTree',
  component: FileTree,
  subcomponents: { FileTreeItem },
  argTypes: { children: { control: false } },
  decorators: [inArticle],
  render: (args) => (
    <FileTree {...args}>
      <FileTreeItem name="shop/">
        <FileTreeItem name="settings.py" marked comment="Reads the environment variables" />
        <FileTreeItem name="migrations/">
          <FileTreeItem name="0001_create_products_and_their_categories_and_prices.py" />
          <FileTreeItem name="…" />
        </FileTreeItem>
      </FileTreeItem>
      <FileTreeItem name="static/" comment="Empty until the first build" />
      <FileTreeItem name="Dockerfile" href="/dockerfile/" />
    </FileTree>
  ),
} satisfies Meta<typeof FileTree>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const FolderClosed: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('migrations/'));
    await expect(canvas.getByText(/^0001/)).not.toBeVisible();
    await expect(canvas.getByText('settings.py')).toBeVisible();
  },
};
