import { CodeBlock } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn, waitFor } from 'storybook/test';
import { inArticle } from './inArticle.tsx';
import { deployLines, diffLines, longCommand, serverLines } from './samples.ts';

const meta = {
  title: 'Theme/Content/CodeBlock',
  component: CodeBlock,
  argTypes: {
    markedLines: { samples: { 'Lines 3 and 4': [3, 4] } },
    lineClasses: { samples: { 'Line 4 added': { 4: 'lectern-line-added' } } },
  },
  decorators: [inArticle],
  args: { language: 'js', lines: serverLines },
} satisfies Meta<typeof CodeBlock>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Presses the copy button by keyboard, and checks what reaches the clipboard. */
const copies =
  (text: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    canvas.getByRole('button', { name: 'Copy code' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(write).toHaveBeenCalledWith(text);
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('Copied'));
    write.mockRestore();
  };

export const Default: Story = {
  async play({ canvasElement }) {
    // The code is a tab stop only where it has to scroll, as on a phone.
    const code = canvasElement.querySelector('pre');
    await waitFor(() => expect(code?.hasAttribute('tabindex')).toBe(innerWidth < 600));
  },
};

export const TitleAndMarkedLines: Story = { args: { title: 'server.js', markedLines: [3, 4] } };

export const LineNumbers: Story = {
  args: { lines: serverLines.slice(3), showLineNumbers: 98, markedLines: [4] },
  play: copies(
    "const port = process.env.PORT ?? 3000;\n\ncreateServer((request, response) => {\n  response.end('Hello from Stratus');\n}).listen(port);",
  ),
};

/** Copying leaves out the prompts and what the commands printed. */
export const ShellSession: Story = {
  args: { language: 'console', lines: deployLines },
  play: copies('git push stratus main\n\nstratus logs --app storefront \\\n    --since 10m'),
};

export const OutputOnly: Story = {
  tags: ['mechanics'],
  args: { language: 'console', lines: deployLines.slice(1, 3) },
  play: copies('Building storefront… done in 14 s\nReleased v42 to storefront.stratus.example'),
};

export const Diff: Story = { args: { language: 'diff', lines: diffLines } };

/** Without `lines`, the children are shown as they are. */
export const PlainText: Story = {
  tags: ['mechanics'],
  args: { lines: undefined, children: '<img src="x" onerror="alert(1)">\n  &amp; more\n' },
  async play(context) {
    await expect(context.canvasElement.querySelector('img')).toBeNull();
    await copies('<img src="x" onerror="alert(1)">\n  &amp; more')?.(context);
  },
};

export const LongLines: Story = {
  args: {
    title:
      'services/storefront/deploy/production/europe-west/scripts/create-deployment-from-the-latest-build.sh',
    lines: ['# Create a deployment', longCommand],
    markedLines: [2],
  },
  async play({ canvasElement, userEvent }) {
    await userEvent.tab();
    await expect(canvasElement.querySelector('pre')).toHaveFocus();
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
  },
};

export const Empty: Story = { tags: ['mechanics'], args: { lines: [] } };

/** When the browser refuses the clipboard, the code is selected instead. */
export const CopyRefused: Story = {
  args: { lines: ['stratus login'] },
  async play({ canvas, userEvent }) {
    const write = spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Not allowed'));
    await userEvent.click(canvas.getByRole('button', { name: 'Copy code' }));
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('Could not copy'));
    await expect(String(getSelection())).toBe('stratus login');
    write.mockRestore();
  },
};
