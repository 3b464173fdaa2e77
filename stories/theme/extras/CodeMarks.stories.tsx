import { CodeBlock } from '@lectern/theme';
import { CodeFold } from '@lectern/theme/extras';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { inArticle } from '../content/inArticle.tsx';

const setting = (name: string, value: string) => `${name} = <span class="s">"${value}"</span>`;
const lines = [
  '<span class="k">import</span> os',
  setting('REGION', 'us-east'),
  setting('REGION', 'eu-west'),
  setting('SECRET_KEY', 'never-in-the-code'),
  setting('DEBUG', 'yes'),
  setting('<span class="lectern-code-word">TIME_ZONE</span>', 'UTC'),
];

const meta = {
  title: 'Theme/Content/CodeBlock marks',
  component: CodeBlock,
  subcomponents: { CodeFold },
  decorators: [inArticle],
  args: { title: 'settings.py', lines },
} satisfies Meta<typeof CodeBlock>;

export default meta;
type Story = StoryObj<typeof meta>;

const changes = {
  2: 'lectern-line-removed',
  3: 'lectern-line-added',
  4: 'lectern-line-error',
  5: 'lectern-line-warning',
};

export const Changes: Story = { args: { lineClasses: changes, markedLines: [1] } };

/** Copy leaves removed lines out. */
export const NumberedAndCopied: Story = {
  args: { lineClasses: changes, showLineNumbers: true },
  async play({ canvas, userEvent }) {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await userEvent.click(canvas.getByRole('button', { name: 'Copy code' }));
    await expect(write).toHaveBeenCalledWith(expect.stringMatching(/^import os\nREGION = "eu-west"\n/));
  },
};

export const Focus: Story = {
  args: {
    lineClasses: Object.fromEntries(
      lines.map((_, index) => [index + 1, index === 2 ? 'lectern-line-focused' : 'lectern-line-unfocused']),
    ),
  },
};

export const Folded: Story = {
  args: {
    lines: Array.from({ length: 30 }, (_, index) => setting(`WORKER_${index + 1}`, 'idle')),
    footer: <CodeFold />,
  },
  async play({ canvas, canvasElement, userEvent }) {
    const code = canvasElement.querySelector('pre');
    const isFolded = () => code !== null && code.scrollHeight > code.clientHeight;
    await expect(isFolded()).toBe(true);
    await userEvent.click(canvas.getByRole('button', { name: 'Show all lines' }));
    await expect(isFolded()).toBe(false);
    await userEvent.click(canvas.getByRole('button', { name: 'Show fewer lines' }));
    await expect(isFolded()).toBe(true);
  },
};
