import { Footer } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { footer, logo } from '../../fixtures/site.ts';

const meta = {
  title: 'Theme/Features/Footer',
  component: Footer,
  args: footer,
  parameters: wholeWindow,
} satisfies Meta<typeof Footer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Columns: Story = {
  async play({ canvas }) {
    await expect(canvas.getAllByRole('heading')).toHaveLength(3);
    await expect(canvas.getByRole('link', { name: /^Status/ })).toHaveAttribute('target', '_blank');
    await expect(canvas.getByRole('link', { name: 'Support' })).not.toHaveAttribute('target');
  },
};

export const Flat: Story = {
  args: {
    links: [
      { label: 'Privacy', to: '/privacy/' },
      { label: 'Terms', to: '/terms/' },
      { html: 'Made in <b>Zürich</b>' },
    ],
    copyright: '© 2025 <a href="/about/">Stratus AG</a>',
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Stratus AG' })).toBeVisible();
    await expect(canvas.getByText('Zürich').tagName).toBe('B');
  },
};

export const Dark: Story = {
  args: { style: 'dark' },
  async play({ canvas }) {
    await expect(canvas.getByRole('contentinfo')).toHaveStyle({ colorScheme: 'dark' });
    await expect(canvas.getByRole('img', { name: 'Stratus' })).toHaveAttribute('src', logo.srcDark);
  },
};

export const OnAPhone: Story = { globals: on('phone') };

export const CopyrightOnly: Story = { args: { links: [], logo: undefined } };

export const Empty: Story = {
  tags: ['mechanics'],
  args: { links: [], logo: undefined, copyright: undefined },
  async play({ canvas }) {
    await expect(canvas.queryByRole('contentinfo')).toBeNull();
  },
};
