import { Badge } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta = {
  title: 'Theme/Primitives/Badge',
  component: Badge,
  args: { tone: 'special', children: 'Beta' },
} satisfies Meta<typeof Badge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const EveryTone: Story = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
      <Badge>Optional</Badge>
      <Badge tone="accent">New</Badge>
      <Badge tone="success">Stable</Badge>
      <Badge tone="warning">Deprecated</Badge>
      <Badge tone="danger">Removed</Badge>
      <Badge tone="special">Beta</Badge>
    </div>
  ),
};

export const Long: Story = {
  args: {
    tone: 'warning',
    children: 'Only for organisations that were created before the move to regional billing',
  },
  decorators: [
    (Story) => (
      <div style={{ width: 288 }}>
        <Story />
      </div>
    ),
  ],
};
