import { ChangeList, type ChangeListProps } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { on } from '../fixtures/screens.ts';
import { inProse } from './inProse.tsx';

const code = (text: string) => ({ tag: 'code', children: [text] });
const link = (method: string, path: string) => ({ method, path, href: `#${method}${path}` });

const changes: ChangeListProps['changes'] = [
  { title: 'Removed operations', operations: [{ method: 'PUT', path: '/domains/{uuid}/' }] },
  {
    names: ['port', 'redirect.port'],
    title: 'Request body',
    text: ['The type changed from ', code('string'), ' to ', code('integer'), '.'],
    operations: [link('POST', '/domains/')],
  },
  {
    names: ['Domain.certificate.status'],
    title: 'Response',
    text: ['New values: ', code('renewing'), ', ', code('revoked'), '.'],
    operations: [link('GET', '/domains/'), link('POST', '/domains/')],
    more: {
      label: '2 more operations',
      operations: [
        link('PATCH', '/domains/{uuid}/'),
        link('GET', '/applications/{uuid}/environments/{name}/domains/'),
      ],
    },
  },
  {
    title: 'Authentication',
    text: ['Now needs ', code('oauth (domains:read)'), '.'],
    operations: [link('GET', '/domains/'), link('DELETE', '/domains/{uuid}/')],
    more: { label: '40 more operations' },
  },
];

const meta = {
  title: 'API reference/ChangeList',
  component: ChangeList,
  decorators: [inProse],
  args: { changes },
} satisfies Meta<typeof ChangeList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByText(/environments/)).not.toBeVisible();
    await userEvent.click(canvas.getByText('2 more operations'));
    await expect(canvas.getByRole('link', { name: /environments/ })).toBeVisible();
  },
};

export const OnAPhone: Story = { globals: on('phone') };
