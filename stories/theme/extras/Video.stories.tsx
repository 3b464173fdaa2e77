import { Video } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from '../content/inArticle.tsx';
import { darkDiagram } from '../content/samples.ts';

const meta = {
  title: 'Theme/Content/Video',
  component: Video,
  decorators: [inArticle],
  args: { src: 'https://video.example/embed/1', title: 'Deploy your first application' },
} satisfies Meta<typeof Video>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ args, canvas, canvasElement }) {
    const cover = canvas.getByRole('link', { name: 'Play the video: Deploy your first application' });
    await expect(cover).toHaveAttribute('href', args.src);
    await expect(canvasElement.querySelector('iframe, video')).toBeNull();
  },
};

export const WithAPosterAndALongTitle: Story = {
  args: {
    poster: darkDiagram,
    title:
      'How a request passes from the router to the app, and from there to the database in another region of the cloud',
  },
};
