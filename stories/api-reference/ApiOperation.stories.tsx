import { ApiOperation } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { on } from '../fixtures/screens.ts';
import { descriptionUrl } from '../fixtures/tryItDescription.ts';
import { inProse } from './inProse.tsx';
import { createDomain, domainVerified } from './views.ts';

const meta = {
  title: 'API reference/ApiOperation',
  component: ApiOperation,
  argTypes: { tryIt: { samples: { 'With the button': { descriptionUrl } } } },
  decorators: [inProse],
  args: { operation: createDomain },
} satisfies Meta<typeof ApiOperation>;

export default meta;
type Story = StoryObj<typeof meta>;

const statuses = (name: string) => within(screen.getByRole('tablist', { name }));

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { name: 'Add a domain' })).toHaveAttribute(
      'id',
      'create-domain',
    );
    await expect(canvas.getByText('domains:write')).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'port' })).toBeVisible();
    await expect(canvas.getByText('The messages for one field.')).not.toBeVisible();
  },
};

export const ChoosingSamples: Story = {
  tags: ['mechanics'],
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('tab', { name: 'Python' }));
    await expect(canvas.getByRole('tabpanel', { name: 'Python' })).toHaveTextContent('requests.post');
    await userEvent.click(statuses('Status of the response sample').getByRole('tab', { name: '400' }));
    await expect(canvas.getByText(/This field is required/)).toBeVisible();
    await expect(canvas.getByText('A field is not valid.')).toBeVisible();
  },
};

const RUBY = ['require "net/http"', '', 'uri = URI("https://api.example.com/domains/")'];

/** Go, Ruby, PHP, Java and C# are fetched when the reader chooses one. */
export const SampleOnDemand: Story = {
  tags: ['mechanics'],
  args: {
    operation: {
      ...createDomain,
      samples: [
        ...createDomain.samples,
        {
          label: 'Ruby',
          language: 'ruby',
          lines: [],
          url: `data:application/json,${encodeURIComponent(JSON.stringify({ ruby: RUBY }))}`,
        },
      ],
    },
  },
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.queryByText(/net\/http/)).toBeNull();
    await userEvent.click(canvas.getByRole('tab', { name: 'Ruby' }));
    await expect(await canvas.findByText(/net\/http/)).toBeVisible();
  },
};

export const OpeningAnError: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(statuses('Responses').getByRole('tab', { name: '400' }));
    await expect(canvas.getByText('The messages for one field.')).toBeVisible();
    await expect(canvas.getByText(/This field is required/)).toBeVisible();
    await userEvent.click(canvas.getByText('More examples'));
    await expect(canvas.getByText('Taken')).toBeVisible();
  },
};

/** A page lists a schema in full once, and folds it where another success repeats it. */
export const RepeatedResponse: Story = {
  args: {
    operation: {
      ...createDomain,
      request: undefined,
      responses: createDomain.responses.slice(0, 1).map((response) => ({ ...response, isFolded: true })),
    },
  },
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByText('port')).not.toBeVisible();
    await userEvent.click(canvas.getByText('1 field'));
    await expect(canvas.getByText('port')).toBeVisible();
  },
};

export const Webhook: Story = {
  args: { operation: domainVerified },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Webhook')).toBeVisible();
    await expect(canvas.getByRole('heading', { name: 'Payload' })).toBeVisible();
    await expect(canvas.queryByRole('tab', { name: 'curl' })).toBeNull();
  },
};

export const WithCallback: Story = {
  args: {
    operation: {
      ...createDomain,
      callbacks: [{ ...domainVerified, kind: 'callback', path: '{$request.body#/callback_url}' }],
    },
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { level: 4, name: 'A domain was verified' })).toBeVisible();
  },
};

export const DeprecatedOnAPhone: Story = {
  args: {
    operation: {
      id: 'remove',
      method: 'DELETE',
      path: '/application-billable-service-subscriptions/{subscription_uuid}/scheduled-changes/{change_uuid}/',
      summary: 'Withdraw a scheduled change to the subscription of a billable service',
      deprecated: true,
      security: [[]],
      samples: createDomain.samples,
      responses: [],
    },
  },
  globals: on('phone'),
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByText('Deprecated')).toBeVisible();
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};

export const OnItsOwnPage: Story = {
  args: { isWholePage: true, operation: { ...createDomain, servers: ['https://dns.stratus.example/v1'] } },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('heading', { name: 'Add a domain' })).toBeNull();
    await expect(canvas.getByRole('heading', { name: 'Responses', level: 2 })).toBeVisible();
  },
};
