import { CopyPage } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { on } from '../../fixtures/screens.ts';

const MARKDOWN = '# Domains\n\nServe an environment from your own domain names.\n';

const meta = {
  title: 'Theme/Features/CopyPage',
  component: CopyPage,
  args: { href: `data:text/markdown,${encodeURIComponent(MARKDOWN)}` },
  decorators: [(Story) => <div style={{ paddingBlockStart: 24 }}>{Story()}</div>],
} satisfies Meta<typeof CopyPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Copied: Story = {
  async play({ canvas, userEvent }) {
    let copied: string | undefined;
    spyOn(navigator.clipboard, 'write').mockImplementation(async ([item]) => {
      copied = await (await item?.getType('text/plain'))?.text();
    });
    await userEvent.click(canvas.getByRole('button', { name: 'Copy page' }));
    await expect(await canvas.findByText('Copied')).toBeVisible();
    await expect(copied).toBe(MARKDOWN);
  },
};

/** Only the icon shows, and it is still a whole touch target. */
export const OnAPhone: Story = {
  globals: on('phone'),
  async play({ canvas }) {
    const { width, height } = canvas.getByRole('button', { name: 'Copy page' }).getBoundingClientRect();
    await expect([width, height]).toEqual([44, 44]);
  },
};

export const Refused: Story = {
  async play({ args, canvas, userEvent }) {
    spyOn(navigator.clipboard, 'write').mockRejectedValue(new DOMException('Denied', 'NotAllowedError'));
    await userEvent.click(canvas.getByRole('button', { name: 'Copy page' }));
    await expect(await canvas.findByRole('link', { name: /Open it as Markdown/ })).toHaveAttribute(
      'href',
      args.href,
    );
  },
};

export const Menu: Story = {
  args: { href: '/domains/index.md' },
  parameters: {
    lectern: {
      site: {
        title: 'Stratus',
        base: '/',
        assistants: [{ label: 'Helper', url: 'https://chat.example/?q={prompt}' }],
      },
    },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'More ways to use this page' }));
    await expect(await canvas.findByRole('menuitem', { name: 'View as Markdown' })).toHaveAttribute(
      'href',
      '/domains/index.md',
    );
    const { href } = canvas.getByRole<HTMLAnchorElement>('menuitem', { name: /Open in Helper/ });
    await expect(new URL(href).searchParams.get('q')).toContain(`${location.origin}/domains/index.md`);
  },
};
