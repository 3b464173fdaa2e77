import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn, waitFor, within } from 'storybook/test';
import { DemoSite } from '../../fixtures/DemoSite.tsx';
import { on, wholeWindow } from '../../fixtures/screens.ts';

/** Below 996 px, the navbar's items and the sidebar move into a drawer. It is part of `Navbar`. */
const meta = {
  title: 'Theme/Features/Mobile menu',
  component: DemoSite,
  argTypes: {
    start: {
      description: 'The page behind the drawer. The page of tags has no sidebar.',
      control: 'inline-radio',
      options: ['/features/domains/', '/how-to/deploy/', '/tags/'],
      table: { type: { summary: 'route' } },
    },
  },
  render: (args) => <DemoSite key={args.start} {...args} />,
  args: { start: '/features/domains/' },
  globals: on('phone'),
  parameters: { ...wholeWindow },
} satisfies Meta<typeof DemoSite>;

export default meta;
type Story = StoryObj<typeof meta>;
type Context = Parameters<NonNullable<Story['play']>>[0];

async function openMenu({ canvas, userEvent }: Context) {
  await userEvent.click(canvas.getByRole('button', { name: 'Open menu' }));
  return within(await screen.findByRole('dialog', { name: 'Menu' }));
}

const menuCloses = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

export const DocsMenu: Story = {
  async play(context) {
    const menu = await openMenu(context);
    await expect(menu.getByRole('link', { current: 'page' })).toHaveTextContent('Domains');
    await expect(menu.queryByRole('link', { name: 'CLI' })).toBeNull();
  },
};

export const BackToMainMenu: Story = {
  async play(context) {
    const menu = await openMenu(context);
    await context.userEvent.click(menu.getByRole('button', { name: '← Back to main menu' }));
    await expect(menu.getByRole('button', { name: 'In this section' })).toHaveFocus();
    await context.userEvent.click(menu.getByRole('button', { name: 'API Reference' }));
    await expect(await menu.findByRole('link', { name: 'Billing' })).toHaveAttribute('href', '/api/billing/');
  },
};

export const WithoutASidebar: Story = {
  args: { start: '/tags/' },
  async play(context) {
    const menu = await openMenu(context);
    await expect(menu.getByRole('link', { name: 'CLI' })).toBeVisible();
    await expect(menu.queryByRole('button', { name: /Back to main menu/ })).toBeNull();
  },
};

export const ClosesOnNavigation: Story = {
  tags: ['mechanics'],
  async play(context) {
    const menu = await openMenu(context);
    await context.userEvent.click(menu.getByRole('button', { name: 'Reference' }));
    await context.userEvent.click(await menu.findByRole('link', { name: 'Compression' }));
    await menuCloses();
    await expect(context.canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Compression');
  },
};

export const ClosesOnEscape: Story = {
  tags: ['mechanics'],
  async play(context) {
    await openMenu(context);
    await context.userEvent.keyboard('{Escape}');
    await menuCloses();
    await waitFor(() => expect(context.canvas.getByRole('button', { name: 'Open menu' })).toHaveFocus());
    await waitFor(() => expect(document.body).toHaveStyle({ pointerEvents: 'auto', overflow: 'visible' }));
  },
};

/** A story cannot resize its window, so this one sends the event that crossing 996 px would. */
export const ClosesOnWidening: Story = {
  tags: ['mechanics'],
  async play(context) {
    const queries = spyOn(window, 'matchMedia');
    await openMenu(context);
    for (const { value: query } of queries.mock.results)
      if (query.media.includes('996px')) query.dispatchEvent(new Event('change'));
    queries.mockRestore();
    await menuCloses();
  },
};
