import { Admonition, CodeBlock, Heading, Steps, TabItem, Tabs } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { deployLines, longCommand } from './samples.ts';

const meta = {
  title: 'Theme/Content/Steps',
  component: Steps,
  decorators: [inArticle],
} satisfies Meta<typeof Steps>;

export default meta;
type Story = StoryObj<typeof meta>;

const shortSteps = ['Create an app.', 'Connect its repository.', 'Push to the main branch.'].map((step) => (
  <li key={step}>{step}</li>
));

export const Default: Story = {
  args: { children: <ol>{shortSteps}</ol> },
  async play({ canvas }) {
    await expect(canvas.getAllByRole('listitem')).toHaveLength(3);
  },
};

export const Continued: Story = { args: { children: <ol start={9}>{shortSteps}</ol> } };

export const WithBlocks: Story = {
  args: {
    children: (
      <ol>
        <li>
          <Heading level={3} id="install">
            Install the command line
          </Heading>
          <Tabs>
            <TabItem value="npm">
              <CodeBlock>npm install --global @stratus/cli</CodeBlock>
            </TabItem>
            <TabItem value="Homebrew">
              <CodeBlock>brew install stratus</CodeBlock>
            </TabItem>
          </Tabs>
        </li>
        <li>
          <p>Push your code. The platform then:</p>
          <ol>
            <li>detects the language;</li>
            <li>builds an image.</li>
          </ol>
          <CodeBlock lines={deployLines.slice(0, 3)} />
        </li>
        <li>
          <p>Deploy again whenever you like.</p>
          <Admonition type="tip" title="From a script">
            <CodeBlock>{longCommand}</CodeBlock>
          </Admonition>
        </li>
      </ol>
    ),
  },
};
