import { FieldList } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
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

export const VariantsOfDifferentTypes: Story = {
  args: {
    fields: [
      {
        id: 'port',
        name: 'port',
        type: 'integer or string',
        choices: [
          {
            label: 'Exactly one of these',
            isFolded: true,
            variants: [
              { id: 'port.number', name: 'Number', type: 'integer' },
              { id: 'port.name', name: 'Name', type: 'string' },
            ],
          },
        ],
      },
    ],
  },
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByText('Number')).not.toBeVisible();
    await userEvent.click(canvas.getByText('2 options'));
    await expect(canvas.getByText('Number')).toBeVisible();
  },
};

const owner = {
  id: 'owner',
  name: 'owner',
  type: 'object',
  description: says('Who added the domain.'),
  isCut: true,
};

export const FieldsThatLoadOnDemand: Story = {
  tags: ['mechanics'],
  args: { fields: [{ ...owner, deferred: { id: 'owner', url: '/owner.json', fields: 1, options: 0 } }] },
  beforeEach() {
    const shape = { type: '', fields: [{ id: '.email', name: 'email', type: 'string (email)' }] };
    const request = spyOn(globalThis, 'fetch').mockImplementation(async () => Response.json(shape));
    return () => request.mockRestore();
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('1 field'));
    await expect(await canvas.findByRole('link', { name: 'email' })).toHaveAttribute('href', '#owner.email');
  },
};

export const FieldsThatFailToLoad: Story = {
  args: { fields: [{ ...owner, deferred: { id: 'owner', url: '/gone.json', fields: 0, options: 3 } }] },
  beforeEach() {
    const request = spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
    return () => request.mockRestore();
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('3 options'));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Failed to fetch');
  },
};
