import { FieldList } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../theme/content/inArticle.tsx';
import { fields, says } from './views.ts';

const meta = {
  title: 'API reference/FieldList',
  component: FieldList,
  decorators: [inArticle],
  args: { fields },
} satisfies Meta<typeof FieldList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OpeningAnObject: Story = {
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByText('chain')).not.toBeVisible();
    await userEvent.click(canvas.getByText('2 fields'));
    await expect(canvas.getByRole('link', { name: 'chain' })).toHaveAttribute(
      'href',
      '#domain.certificate.chain',
    );
    await expect(canvas.getByText('chain')).toBeVisible();
  },
};

export const InAResponse: Story = {
  args: { hideRequired: true },
  play: async ({ canvas }) => {
    await expect(canvas.queryByText('required')).toBeNull();
  },
};

export const VariantsAndCycles: Story = {
  args: {
    fields: [
      {
        id: 'rule',
        name: 'rule',
        type: 'object',
        description: says('Which requests the redirect applies to.'),
        choices: [
          {
            label: 'One of these, chosen by kind',
            variants: [
              {
                id: 'rule.path',
                name: 'path',
                type: 'object',
                fields: [{ id: 'rule.path.prefix', name: 'prefix', type: 'string', required: true }],
              },
              { id: 'rule.not', name: 'not', type: 'object', repeats: { id: 'rule', name: 'Rule' } },
              { id: 'rule.custom', name: 'custom', type: 'object', isCut: true },
            ],
          },
        ],
      },
    ],
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('One of these, chosen by kind')).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Rule' })).toHaveAttribute('href', '#rule');
  },
};
