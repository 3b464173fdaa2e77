import { NotFound } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';

const meta = {
  title: 'Theme/Layouts/NotFound',
  component: NotFound,
} satisfies Meta<typeof NotFound>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  parameters: { lectern: { site: { title: 'Stratus', base: '/help/' } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Go to the home page' })).toHaveAttribute('href', '/help/');
  },
};

/** It offers the pages whose address or title is nearest, the section above, and a search for the address's words. */
export const WithNearestPages: Story = {
  args: {
    pages: [
      ['/features/', 'Features'],
      ['/features/backups/', 'Backups'],
      ['/features/domains/', 'Domains'],
      ['/how-to/add-domain/', 'Add a domain'],
    ],
  },
  parameters: {
    lectern: {
      site: { title: 'Stratus', base: '/', search: { pagePath: '/search/' } },
      location: { pathname: '/features/domain/' },
    },
  },
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('heading', { name: 'Were you looking for one of these?' }),
    ).toBeVisible();
    await expect(canvas.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
      '/',
      '/search/?q=domain',
      '/features/domains/',
      '/how-to/add-domain/',
      '/features/',
    ]);
  },
};
