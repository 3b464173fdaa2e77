import { Content, DocPage } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { content, docPageAt } from '../../fixtures/pages.ts';

const meta = {
  title: 'Theme/Layouts/DocPage',
  component: DocPage,
  args: { page: docPageAt('/features/domains/'), children: <Content nodes={content} /> },
  decorators: [
    (Story) => (
      <div style={{ paddingInlineEnd: 24 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof DocPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const TitleOnly: Story = {
  args: { page: { title: 'Release notes' }, children: <p>Nothing has changed this week.</p> },
};

export const OwnTitle: Story = {
  args: {
    page: { title: 'Home', lead: 'Hidden with the title', hideTitle: true },
    children: <h1>Ship today</h1>,
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Ship today');
    await expect(canvas.queryByText('Hidden with the title')).toBeNull();
  },
};
