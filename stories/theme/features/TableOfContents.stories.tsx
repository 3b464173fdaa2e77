import { TableOfContents } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { toc } from '../../fixtures/pages.ts';

const meta = {
  title: 'Theme/Features/TableOfContents',
  component: TableOfContents,
  args: { entries: toc },
  decorators: [
    (Story) => (
      <div style={{ maxInlineSize: 224 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof TableOfContents>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Certificates' })).toHaveAttribute('href', '#certificates');
    await expect(canvas.getByRole('link', { name: 'Point your DNS' })).toHaveStyle({
      paddingInlineStart: '24px',
    });
  },
};

export const Disclosure: Story = {
  args: { variant: 'disclosure' },
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText('Certificates')).not.toBeVisible();
    await userEvent.click(canvas.getByText('On this page'));
    await expect(canvas.getByText('Certificates')).toBeVisible();
  },
};

export const LongHeadings: Story = {
  args: {
    entries: [
      { id: 'why', level: 2, text: 'Why a certificate can take up to an hour after the record changes' },
      { id: 'flag', level: 3, text: 'STRATUS_REDIRECT_TO_PRIMARY_DOMAIN_PERMANENTLY' },
    ],
  },
};

export const OneHeading: Story = {
  tags: ['mechanics'],
  args: { entries: toc.slice(0, 1) },
  async play({ canvas }) {
    await expect(canvas.queryByRole('navigation')).toBeNull();
  },
};
