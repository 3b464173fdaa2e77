import { ApiSummary } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inProse } from './inProse.tsx';

const live = { url: 'https://api.stratus.example/apps/v3', description: 'Live' };

const meta = {
  title: 'API reference/ApiSummary',
  component: ApiSummary,
  argTypes: { about: { samples: { Licence: [{ label: 'Licence: MIT' }] } } },
  decorators: [inProse],
  args: { servers: [live], version: 'v3', descriptionUrl: '/api/apps/openapi.json' },
} satisfies Meta<typeof ApiSummary>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByText(live.url)).toBeVisible();
    await expect(canvas.getByRole('link', { name: /Download/ })).toHaveAttribute('download');
  },
};

export const SeveralServers: Story = {
  args: { servers: [live, { url: 'https://staging.stratus.example/apps/v3', description: 'Staging' }] },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Base URL: Staging')).toBeVisible();
  },
};

export const WithContactAndLicence: Story = {
  args: {
    about: [
      { label: 'Contact: Stratus support', href: 'https://stratus.example/support/' },
      { label: 'Licence: MIT' },
    ],
  },
};
