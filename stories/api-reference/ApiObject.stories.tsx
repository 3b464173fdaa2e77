import { ApiObject } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inProse } from './inProse.tsx';
import { createDomain, fields, says } from './views.ts';

const meta = {
  title: 'API reference/ApiObject',
  component: ApiObject,
  decorators: [inProse],
  args: {
    object: {
      id: 'resource.object',
      title: 'The domain object',
      shape: { type: 'object', description: says('A host name that leads to an environment.'), fields },
      sample: createDomain.responses[0]?.samples?.[0],
    },
  },
} satisfies Meta<typeof ApiObject>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { name: 'The domain object' })).toBeVisible();
    await expect(canvas.getByText('Example')).toBeVisible();
    await expect(canvas.queryByText('required')).toBeNull();
  },
};
