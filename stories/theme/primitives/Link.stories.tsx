import { Link } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

const meta = {
  title: 'Theme/Primitives/Link',
  component: Link,
  args: { href: '/features/domains/', children: 'Add a domain' },
} satisfies Meta<typeof Link>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const UnderABasePath: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { site: { title: 'Stratus', base: '/help/' } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('link')).toHaveAttribute('href', '/help/features/domains/');
  },
};
