import { Content } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { deployLines } from './samples.ts';

const meta = {
  title: 'Theme/Content/Content',
  component: Content,
  tags: ['mechanics'],
  decorators: [inArticle],
} satisfies Meta<typeof Content>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: {
    nodes: [
      { tag: 'Heading', props: { level: 2, id: 'deploy' }, children: ['Deploy'] },
      { tag: 'p', html: 'A push to <code>main</code> starts a build.' },
      { tag: 'CodeBlock', props: { language: 'console', lines: deployLines.slice(0, 3) } },
      {
        tag: 'Admonition',
        props: { type: 'info' },
        nodeProps: { title: ['Other branches'] },
        children: [{ tag: 'p', html: 'Each gets a <a href="#previews">preview</a> of its own.' }],
      },
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'Deploy' })).toBeVisible();
    await expect(canvas.getByRole('note')).toHaveTextContent('Other branches');
  },
};

/** A page's own code fills numbered slots, and a site may add components. */
export const WithCode: Story = {
  // The nodes cannot be shown without these two.
  argTypes: { modules: { control: { disable: true } }, components: { control: { disable: true } } },
  args: {
    nodes: [
      {
        module: 'page',
        body: [
          { tag: 'p', children: ['A day has ', { slot: 0 }, ' build minutes in ', { tag: 'Region' }, '.'] },
        ],
      },
    ],
    modules: { page: { lecternSlots: () => [24 * 60] } },
    components: { Region: () => <strong>Frankfurt</strong> },
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('paragraph')).toHaveTextContent(
      'A day has 1440 build minutes in Frankfurt.',
    );
  },
};
