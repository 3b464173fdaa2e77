import { CodeBlock, CodePanel, TabItem, Tabs } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { deployLines, serverLines } from './samples.ts';

const meta = {
  title: 'Theme/Content/CodePanel',
  component: CodePanel,
  decorators: [inArticle],
  args: { title: 'server.js', children: <CodeBlock language="js" lines={serverLines} /> },
} satisfies Meta<typeof CodePanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(getComputedStyle(canvas.getByRole('code')).colorScheme).toBe('dark');
  },
};

export const WithTabs: Story = {
  args: {
    title: 'Start the server',
    children: (
      <Tabs>
        <TabItem value="Terminal">
          <CodeBlock language="bash" lines={deployLines} />
        </TabItem>
        <TabItem value="JavaScript">
          <CodeBlock language="js" lines={serverLines} />
        </TabItem>
      </Tabs>
    ),
  },
};

export const ALongLineScrolls: Story = {
  args: {
    title: undefined,
    children: (
      <CodeBlock language="bash">
        curl
        https://api.stratus.example/apps/v3/applications/e900e40b-c91d-4f9f-bf0a-99fed68a2e96/environments/
      </CodeBlock>
    ),
  },
  play: async ({ canvas }) => {
    const code = canvas.getByRole('code');
    await expect(code.offsetHeight).toBe(22);
    await expect(code.offsetWidth).toBeGreaterThan(code.parentElement?.clientWidth ?? Infinity);
  },
};
