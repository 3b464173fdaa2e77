import { Image } from '@lectern/theme';
import { Figure, Zoom } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inArticle } from '../content/inArticle.tsx';
import { darkDiagram, lightDiagram } from '../content/samples.ts';

const picture = (
  <Image
    src={lightDiagram}
    srcDark={darkDiagram}
    alt="The router, the app and its database"
    width={640}
    height={180}
  />
);

const meta = {
  title: 'Theme/Content/Figure',
  component: Figure,
  subcomponents: { Zoom },
  decorators: [inArticle],
  args: {
    caption: 'A request passes from the router to the app, and from there to its database.',
    children: picture,
  },
} satisfies Meta<typeof Figure>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Enlarged: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('img'));
    await userEvent.click(canvas.getByRole('button', { name: 'Close' }));
    await waitFor(() => expect(canvas.queryByRole('dialog', { hidden: true })).toBeNull());
    await expect(canvas.getByRole('button', { name: 'Enlarge the picture' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Enlarged picture' })).toBeVisible());
  },
};

export const WithoutZoom: Story = {
  args: { zoom: false },
  async play({ canvas }) {
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};

/** `Zoom` alone adds no frame. */
export const OnlyZoom: Story = { render: () => <Zoom>{picture}</Zoom> };
