import { Button, CodeBlock, Hero, Prose } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { deployLines } from './samples.ts';

const actions = (
  <>
    <Button href="/start/">Get started</Button>{' '}
    <Button href="/api/" variant="outlined">
      API reference
    </Button>
  </>
);
const snippet = <CodeBlock title="Terminal" lines={deployLines} />;

const meta = {
  title: 'Theme/Content/Hero',
  component: Hero,
  decorators: [
    (Story) => (
      <Prose style={{ maxWidth: 976 }}>
        <Story />
      </Prose>
    ),
  ],
  args: {
    title: 'Push code. Stratus runs it.',
    lead: 'Deploy apps and databases from a repository, with no servers to look after.',
    children: (
      <>
        {actions}
        {snippet}
      </>
    ),
  },
} satisfies Meta<typeof Hero>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Push code.');
    await expect(canvas.getByRole('link', { name: 'Get started' })).toBeVisible();
  },
};

/** Markdown wraps buttons on one line in a paragraph. */
export const LongWithButtonsInAParagraph: Story = {
  args: {
    title: 'Everything you need to build, release and operate applications',
    children: (
      <>
        <p>{actions}</p>
        {snippet}
      </>
    ),
  },
};

export const TitleOnly: Story = { args: { lead: undefined, children: undefined } };
