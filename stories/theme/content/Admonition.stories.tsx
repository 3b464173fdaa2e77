import { Admonition, CodeBlock } from '@lectern/theme';
import { admonitionTypes } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { serverLines } from './samples.ts';

const meta = {
  title: 'Theme/Content/Admonition',
  component: Admonition,
  decorators: [inArticle],
  args: {
    type: 'tip',
    children: (
      <p>
        Set <code>PORT</code> in your <a href="#variables">environment variables</a> to try the same value on
        your own machine.
      </p>
    ),
  },
} satisfies Meta<typeof Admonition>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const EveryType: Story = {
  render: (args) => (
    <>
      {admonitionTypes.map((type) => (
        <Admonition key={type} {...args} type={type} />
      ))}
    </>
  ),
};

/** Other tools' names for the types are understood, and an unknown one is a note. */
export const OtherNames: Story = {
  tags: ['mechanics'],
  render: () => (
    <>
      {['caution', 'important', 'success', 'secondary', 'constructor'].map((type) => (
        <Admonition key={type} type={type} />
      ))}
    </>
  ),
  async play({ canvas }) {
    const titles = canvas.getAllByRole('note').map((note) => note.textContent);
    await expect(titles).toEqual(['Warning', 'Info', 'Tip', 'Note', 'Note']);
  },
};

export const LongTitle: Story = {
  args: {
    type: 'danger',
    title: (
      <>
        Running <code>stratus apps destroy</code> removes the app, its databases and every backup of them, and
        none of it can be restored
      </>
    ),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('img', { name: 'Danger' })).toBeVisible();
  },
};

export const Nested: Story = {
  render: () => (
    <ol>
      <li>
        Listen on the port that you are given.
        <Admonition type="warning" title="A fixed port fails the health check">
          <p>Read it from the environment:</p>
          <CodeBlock title="server.js" lines={serverLines} markedLines={[4]} />
          <ul>
            <li>Bind to every interface.</li>
            <li>Answer within 60 seconds.</li>
          </ul>
          <Admonition type="note">Workers need no port.</Admonition>
        </Admonition>
      </li>
      <li>Deploy again.</li>
    </ol>
  ),
};

export const Translated: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { labels: { admonitionTip: 'Astuce' } } },
  async play({ canvas }) {
    await expect(canvas.getByText('Astuce')).toBeVisible();
  },
};
