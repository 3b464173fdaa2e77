import { Image } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { darkDiagram, lightDiagram } from './samples.ts';

const meta = {
  title: 'Theme/Content/Image',
  component: Image,
  decorators: [inArticle],
  args: {
    src: lightDiagram,
    alt: 'A request passes from the router to the app to its database',
    width: 640,
    height: 180,
  },
} satisfies Meta<typeof Image>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { args: { srcDark: darkDiagram } };

/** The nearest `data-theme` decides, so a panel in the other mode shows its own variant. */
export const InEachMode: Story = {
  args: { srcDark: darkDiagram },
  render: (args) => (
    <>
      {['light', 'dark'].map((mode) => (
        <p key={mode} data-theme={mode}>
          <Image {...args} />
        </p>
      ))}
    </>
  ),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('img').map((image) => image.getAttribute('src'))).toEqual([
      lightDiagram,
      darkDiagram,
    ]);
  },
};

export const WiderThanTheColumn: Story = {
  args: { width: 2560, height: 720 },
  render: (args) => (
    <figure>
      <Image {...args} />
      <figcaption>The path of a request.</figcaption>
    </figure>
  ),
  async play({ canvas }) {
    const { width, height } = canvas.getByRole('img').getBoundingClientRect();
    await expect(width).toBeLessThanOrEqual(704);
    await expect(width / height).toBeCloseTo(640 / 180, 1);
  },
};

export const MissingUnderABasePath: Story = {
  tags: ['mechanics'],
  args: { src: '/img/missing.png' },
  parameters: { lectern: { site: { title: 'Stratus', base: '/help/' } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('img')).toHaveAttribute('src', '/help/img/missing.png');
  },
};
