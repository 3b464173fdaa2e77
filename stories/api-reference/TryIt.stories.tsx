import { ApiLabelsProvider, TryIt } from '@lectern/api-reference';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, within } from 'storybook/test';
import { on, wholeWindow } from '../fixtures/screens.ts';
import { descriptionUrl, fileUrl } from '../fixtures/tryItDescription.ts';

const meta = {
  title: 'API reference/TryIt',
  component: TryIt,
  argTypes: {
    servers: {
      samples: { Production: [{ url: 'https://api.stratus.example/apps/v3', description: 'Production' }] },
    },
    descriptionUrl: { control: false },
  },
  args: { descriptionUrl, method: 'post', path: '/deployments/' },
  parameters: { ...wholeWindow, layout: 'padded' },
  globals: on('desktop'),
} satisfies Meta<typeof TryIt>;

export default meta;
type Story = StoryObj<typeof meta>;

async function type(field: HTMLElement, text: string) {
  await userEvent.clear(field);
  if (text) await userEvent.paste(text);
}

/** Opens the panel with this token for the sandbox. Token, server and data outlive a story, as they do a page. */
async function openPanel(token: string) {
  await userEvent.click(screen.getByRole('button', { name: 'Try it' }));
  const panel = within(screen.getByRole('dialog'));
  const field = await panel.findByLabelText('Token');
  const server = panel.queryByLabelText('Server');
  if (server) await userEvent.selectOptions(server, 'Sandbox');
  await userEvent.click(panel.getByRole('button', { name: 'Reset sandbox' }));
  await type(field, token);
  const send = async () => {
    await userEvent.click(panel.getByRole('button', { name: 'Send' }));
    return panel.getByRole('status', { name: 'Response' });
  };
  return { panel, send };
}

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button', { name: 'Try it' })).toHaveAttribute('aria-haspopup', 'dialog');
    await expect(screen.queryByRole('dialog', { hidden: true })).toBeNull();
  },
};

export const Accepted: Story = {
  play: async () => {
    const { panel, send } = await openPanel('');
    await expect(await send()).toHaveTextContent('401');
    await type(panel.getByLabelText('Token'), 'Token s3cret');
    await userEvent.selectOptions(panel.getByLabelText('Example'), 'A clean build');
    await expect(await send()).toHaveTextContent('201');
    await expect(panel.getByText('"finished"')).toBeVisible();
    await expect(panel.getByText(/Authorization: Token \*{8} .*"FORCE"/)).toBeInTheDocument();
    await expect(panel.getByRole('figure', { name: 'Request as curl' })).toHaveTextContent(
      /Token YOUR_TOKEN.*"FORCE"/,
    );
  },
};

export const FieldErrors: Story = {
  globals: on('phone'),
  play: async () => {
    const { panel, send } = await openPanel('s3cret');
    await type(panel.getByRole('textbox', { name: 'Request body' }), '{ "build_mode": "FAST" }');
    await expect(await send()).toHaveTextContent('400');
    await expect(panel.getByText('"This field is required."')).toBeVisible();
    await expect(panel.getByText('"Must be one of: AUTO, FORCE."')).toBeVisible();
  },
};

export const DocumentedError: Story = {
  play: async () => {
    const { panel, send } = await openPanel('');
    await userEvent.selectOptions(panel.getByLabelText('Respond with'), '409');
    await expect(await send()).toHaveTextContent('409');
    await expect(panel.getByText('"A deployment is running."')).toBeVisible();
    await userEvent.click(panel.getByText('Schema'));
    await expect(await panel.findByText('build_mode')).toBeVisible();
  },
};

export const Paging: Story = {
  tags: ['mechanics'],
  args: { method: 'get' },
  play: async () => {
    const { panel, send } = await openPanel('s3cret');
    await userEvent.click(panel.getByRole('checkbox', { name: 'finished' }));
    await type(panel.getByRole('textbox', { name: 'page_size' }), '1');
    await type(panel.getByRole('textbox', { name: 'tags' }), 'a\nb');
    await type(panel.getByRole('textbox', { name: 'page' }), '2');
    await expect(await send()).toHaveTextContent(/200.*It ignored: tags/);
    await expect(panel.getByText(/\?status=finished&tags=a&tags=b&page=3&page_size=1"/)).toBeVisible();
  },
};

/** The ids of the sandbox's items are offered where one is needed. */
export const KnownIds: Story = {
  tags: ['mechanics'],
  args: { method: 'get', path: '/applications/{uuid}/' },
  play: async () => {
    const { panel, send } = await openPanel('sandbox-token');
    await type(panel.getByRole('textbox', { name: 'uuid' }), 'unknown');
    await expect(await send()).toHaveTextContent('404');
    await userEvent.click(panel.getByRole('button', { name: /^Shop 2/ }));
    await expect(await send()).toHaveTextContent('200');
    await expect(panel.getByText('"Shop 2"')).toBeVisible();
  },
};

export const Upload: Story = {
  args: { method: 'put', path: '/applications/{uuid}/avatar/' },
  play: async () => {
    const { panel, send } = await openPanel('s3cret');
    await expect(await send()).toHaveTextContent('400');
    await userEvent.upload(panel.getByLabelText('file'), new File(['…'], 'shop.png'));
    await expect(await send()).toHaveTextContent('204');
    await expect(panel.getByText(/(?=.*file=@shop\.png)(?=.*size=256)/)).toBeInTheDocument();
  },
};

/** A token is kept for the server that it was typed for. */
export const RealServer: Story = {
  args: { servers: [{ url: 'https://api.stratus.example/apps/v3', description: 'Production' }] },
  play: async () => {
    const { panel } = await openPanel('s3cret');
    await userEvent.selectOptions(panel.getByLabelText('Server'), 'Production');
    await expect(panel.getByText(/Requests go to https:\/\/api\.stratus\.example/)).toBeVisible();
    await expect(panel.getByLabelText('Token')).toHaveValue('');
    await expect(panel.queryByLabelText('Respond with')).toBeNull();
  },
};

export const Waiting: Story = {
  args: RealServer.args,
  beforeEach: () => {
    const { fetch } = window;
    // A server that never answers. Nothing leaves the browser.
    window.fetch = (request, options) =>
      request instanceof Request
        ? new Promise((_, reject) => request.signal.addEventListener('abort', reject))
        : fetch(request, options);
    return () => void (window.fetch = fetch);
  },
  play: async () => {
    const { panel } = await openPanel('s3cret');
    await userEvent.selectOptions(panel.getByLabelText('Server'), 'Production');
    await userEvent.click(panel.getByRole('button', { name: 'Send for real' }));
    await expect(panel.getByRole('status', { name: 'Response' })).toHaveTextContent('Waiting for the server');
    await expect(panel.getByRole('button', { name: 'Cancel' })).toBeVisible();
  },
};

export const FailedToLoad: Story = {
  args: { descriptionUrl: fileUrl({}) },
  render: (args) => (
    <ApiLabelsProvider labels={{ tryIt: 'Ausprobieren' }}>
      <TryIt {...args} />
    </ApiLabelsProvider>
  ),
  play: async ({ canvas }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Ausprobieren' }));
    await expect(await screen.findByRole('alert')).toHaveTextContent('not an OpenAPI 3 description');
    await expect(screen.getByRole('button', { name: 'Retry' })).toBeVisible();
  },
};
