import { baseUrlScript, defaultLabels } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';

/** A page built for `base`, whose script fails to load. It takes the story's address, at the server's root. */
function MisplacedPage({ base }: { base: string }) {
  function write(frame: HTMLIFrameElement | null) {
    const page = frame?.contentDocument;
    const route = location.pathname.replace(/(\/index)?(\.html)?\/?$/, '/');
    page?.open();
    page?.write(
      `<script data-route="${route}">${baseUrlScript(base, defaultLabels.wrongBaseUrl)}</script>` +
        '<script src=""></script><h1>Domains</h1><p>Serve an environment under names of your own.</p>',
    );
    page?.close();
  }
  return (
    <iframe
      ref={write}
      title="A page with no assets"
      style={{ inlineSize: '100%', blockSize: 280, background: 'white' }}
    />
  );
}

const meta = {
  title: 'Theme/Layouts/Wrong base URL',
  component: MisplacedPage,
  argTypes: {
    base: { description: 'The path that the site was built for.', table: { type: { summary: 'text' } } },
  },
  tags: ['mechanics'],
  args: { base: '/help/' },
} satisfies Meta<typeof MisplacedPage>;

export default meta;

export const Default: StoryObj<typeof meta> = {
  async play({ canvas }) {
    const frame = canvas.getByTitle<HTMLIFrameElement>('A page with no assets');
    await waitFor(() =>
      expect(frame.contentDocument?.querySelector('[role="alert"]')?.textContent).toContain(
        'It was built for the base URL /help/, but is served from /.',
      ),
    );
  },
};
