import { MethodBadge } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

const meta = {
  title: 'API reference/MethodBadge',
  component: MethodBadge,
  argTypes: { method: { control: 'select', options: ['get', 'post', 'put', 'patch', 'delete', 'head'] } },
  args: { method: 'post' },
} satisfies Meta<typeof MethodBadge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(getComputedStyle(canvas.getByText('POST')).fontFamily).toContain('monospace');
  },
};

const COLOURED = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'];

export const EveryMethod: Story = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
      {COLOURED.map((method) => (
        <MethodBadge key={method} method={method} />
      ))}
    </div>
  ),
  play: async ({ canvas }) => {
    const colours = COLOURED.map((method) => getComputedStyle(canvas.getByText(method)).color);
    await expect(new Set(colours).size).toBe(COLOURED.length);
  },
};
