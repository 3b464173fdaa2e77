import { ApiLabelsProvider, FieldList } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../theme/content/inArticle.tsx';
import { fields } from './views.ts';

const meta = {
  title: 'API reference/ApiLabelsProvider',
  component: ApiLabelsProvider,
  tags: ['mechanics'],
  decorators: [inArticle],
  args: { labels: { manyFields: 'Show {count} attributes' }, children: <FieldList fields={fields} /> },
} satisfies Meta<typeof ApiLabelsProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Show 2 attributes')).toBeVisible();
    await expect(canvas.getByText('Deprecated')).toBeVisible();
  },
};
