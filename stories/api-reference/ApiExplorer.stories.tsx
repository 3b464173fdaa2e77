import { ApiExplorer } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { on } from '../fixtures/screens.ts';
import { descriptionUrl, fileUrl, layoutUrl } from '../fixtures/tryItDescription.ts';

const meta = {
  title: 'API reference/ApiExplorer',
  component: ApiExplorer,
  argTypes: {
    servers: {
      samples: { Production: [{ url: 'https://api.stratus.example/apps/v3', description: 'Production' }] },
    },
    descriptionUrl: { control: false },
    layoutUrl: { control: false },
  },
  args: { descriptionUrl, layoutUrl },
} satisfies Meta<typeof ApiExplorer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    const resources = await canvas.findAllByRole('heading', { level: 3 });
    await expect(resources.map(({ textContent }) => textContent)).toEqual(['Deployments', 'Applications']);
    await expect(canvas.getAllByRole('button', { expanded: false })).toHaveLength(5);
    await expect(canvas.queryByRole('main')).toBeNull();
  },
};

export const DeepLink: Story = {
  tags: ['mechanics'],
  globals: on('desktop'),
  parameters: { lectern: { location: { pathname: '/api/apps/', hash: '#/deployments/createDeployment' } } },
  play: async ({ canvas }) => {
    const opened = await canvas.findByRole('button', { expanded: true });
    await expect(opened).toHaveAccessibleName('POST /deployments/ Create a deployment');
    await expect(await canvas.findByText('Where to poll.')).toBeVisible();
    await userEvent.click(canvas.getByRole('tab', { name: '409' }));
    await expect(canvas.getByText('"A deployment is running."')).toBeVisible();
    await userEvent.clear(canvas.getByLabelText('Token'));
  },
};

export const Filtered: Story = {
  play: async ({ canvas }) => {
    const filter = await canvas.findByRole('searchbox', { name: 'Filter operations' });
    await userEvent.type(filter, 'zebra');
    await expect(canvas.getByRole('status')).toHaveTextContent('No operation matches “zebra”.');
    await expect(canvas.queryByRole('heading')).toBeNull();
    await userEvent.clear(filter);
    await userEvent.type(filter, 'post DEPLOY');
    await expect(canvas.getByRole('status')).toHaveTextContent('1 of 5 operations');
    await expect(canvas.getByRole('button')).toHaveAccessibleName('POST /deployments/ Create a deployment');
  },
};

export const Empty: Story = {
  args: { descriptionUrl: fileUrl({ openapi: '3.1.0' }) },
  play: async ({ canvas }) => {
    await expect(await canvas.findByText('The description has no operations.')).toBeVisible();
  },
};

export const FailedToLoad: Story = {
  args: { descriptionUrl: fileUrl({}) },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('button', { name: 'Retry' })).toBeVisible();
  },
};
