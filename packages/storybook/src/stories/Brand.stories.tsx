import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Overview } from '../pages/Overview.tsx';

const meta: Meta = {
  id: 'brand',
  title: 'Brand',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  async play({ canvasElement }) {
    const pages = () => [...canvasElement.querySelectorAll('iframe')].map((frame) => frame.contentDocument);
    await waitFor(
      async () => {
        await expect(pages().length).toBeGreaterThan(0);
        await expect(pages().filter((page) => !page?.querySelector('main h1')).length).toBe(0);
      },
      { timeout: 30_000 },
    );
    await Promise.all(pages().map((page) => page?.fonts.ready));
  },
};

export default meta;

/** One page in both modes, beside the brand editor. */
export const Editor: StoryObj = {
  render: (_, { globals, parameters }) => (
    <Overview start="home" direction={globals.direction} provider={parameters.lectern} />
  ),
};

/** Home, a guide, an API operation, a blog post and search, in both modes. */
export const AllPages: StoryObj = {
  name: 'All Pages',
  render: (_, { globals, parameters }) => (
    <Overview start="all" direction={globals.direction} provider={parameters.lectern} />
  ),
};
