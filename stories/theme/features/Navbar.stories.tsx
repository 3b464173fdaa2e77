import { Navbar } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { site, siteWithItems } from '../../fixtures/site.ts';

const meta = {
  title: 'Theme/Features/Navbar',
  component: Navbar,
  parameters: { ...wholeWindow, lectern: { site } },
} satisfies Meta<typeof Navbar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('banner').offsetHeight).toBe(56);
    await expect(canvas.getByRole('link', { name: 'Stratus' })).toHaveAttribute('href', '/');
    const login = canvas.getByRole('link', { name: 'Login (opens in a new tab)' });
    await expect(login).toHaveAttribute('target', '_blank');
    await expect(login.getBoundingClientRect().left).toBeGreaterThan(innerWidth / 2);
    await expect(canvas.queryByRole('button', { name: 'Open menu' })).toBeNull();
  },
};

export const TitleOnly: Story = {
  parameters: { lectern: { site: { ...site, logo: undefined, navbar: { items: [] } } } },
};

export const OnADocPage: Story = {
  args: { sidebar: { name: 'main', items: [] }, docs: { area: 'default', version: 'current' } },
  parameters: {
    lectern: {
      location: { pathname: '/features/domains/' },
      site: siteWithItems(
        { type: 'docSidebar', sidebarId: 'main', label: 'Guides' },
        { label: 'CLI', to: '/cli/' },
      ),
    },
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { current: true })).toHaveTextContent('Guides');
  },
};

export const ActiveRules: Story = {
  parameters: {
    lectern: {
      location: { pathname: '/api/apps/' },
      site: siteWithItems(
        { label: 'Home', to: '/' },
        { label: 'By path', to: '/start/', activeBasePath: 'api' },
        { label: 'By pattern', to: '/start/', activeBaseRegex: '^/api/(apps|iam)/' },
        { label: 'Similar path', to: '/ap/' },
        { type: 'doc', docId: 'installation' },
      ),
    },
  },
  async play({ canvas }) {
    const active = canvas.getAllByRole('link', { current: true });
    await expect(active.map((link) => link.textContent)).toEqual(['By path', 'By pattern']);
    await expect(canvas.getByRole('link', { name: 'Installation' })).toHaveAttribute(
      'href',
      '/introduction/installation/',
    );
  },
};

export const DropdownOpen: Story = {
  parameters: { lectern: { location: { pathname: '/api/iam/' } } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'API Reference' }));
    const menu = await canvas.findByRole('menu', { name: 'API Reference' });
    await waitFor(() => expect(menu).toBeVisible());
    await expect(within(menu).getByRole('menuitem', { current: 'page' })).toHaveTextContent('IAM');
  },
};

export const DropdownByKeyboard: Story = {
  async play({ canvas, userEvent }) {
    const button = canvas.getByRole('button', { name: 'API Reference' });
    const focusIsOn = (name: string) =>
      waitFor(() => expect(canvas.getByRole('menuitem', { name })).toHaveFocus());
    button.focus();
    await userEvent.keyboard('{Enter}');
    await canvas.findByRole('menu');
    await focusIsOn('Apps');
    await userEvent.keyboard('{ArrowDown}');
    await focusIsOn('IAM');
    await userEvent.keyboard('{Escape}');
    await expect(canvas.queryByRole('menu')).toBeNull();
    await expect(button).toHaveFocus();

    await userEvent.keyboard('{ArrowUp}');
    await focusIsOn('Legacy');
    await userEvent.tab();
    await expect(canvas.queryByRole('menu')).toBeNull();
  },
};

export const DropdownCloses: Story = {
  async play({ canvas, userEvent, step }) {
    const button = canvas.getByRole('button', { name: 'API Reference' });
    const outside = canvas.getByRole('banner');
    const ways = {
      'on its button': () => userEvent.click(button),
      'on a click outside': () => userEvent.click(outside),
      'on a touch outside': () => userEvent.pointer({ keys: '[TouchA]', target: outside }),
      'on focus outside': () => canvas.getByRole('link', { name: 'CLI' }).focus(),
    };
    for (const [name, close] of Object.entries(ways))
      await step(name, async () => {
        await userEvent.click(button);
        const menu = await canvas.findByRole('menu');
        await waitFor(() => expect(menu).toBeVisible());
        await close();
        await waitFor(() => expect(canvas.queryByRole('menu')).toBeNull());
        await expect(button).toHaveAttribute('aria-expanded', 'false');
      });
  },
};

export const LongTitleOnAPhone: Story = {
  globals: on('phone'),
  parameters: { lectern: { site: { ...site, title: 'Stratus Developer Handbook and Reference' } } },
  async play({ canvas }) {
    await expect(canvas.queryByRole('link', { name: 'CLI' })).toBeNull();
    await expect(canvas.getByRole('button', { name: 'Open menu' }).offsetWidth).toBe(44);
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
  },
};
