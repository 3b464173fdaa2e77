import { Sidebar } from '@lectern/theme';
import type { SidebarItem } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Layers, Rocket, type LucideIcon } from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, fn, waitFor } from 'storybook/test';
import { on } from '../../fixtures/screens.ts';
import { category, linksIn, loadSidebarItems, sidebarAt } from '../../fixtures/sidebar.ts';

const pathname = '/features/domains/';
const load = fn(loadSidebarItems).mockName('loadSidebarItems');

const meta = {
  title: 'Theme/Features/Sidebar',
  component: Sidebar,
  globals: on('laptop'),
  args: { items: sidebarAt(pathname) },
  parameters: { lectern: { location: { pathname }, loadSidebarItems: load } },
  beforeEach: () => void load.mockReset().mockImplementation(loadSidebarItems),
  decorators: [
    (Story) => (
      <div style={{ inlineSize: 248 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Sidebar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    const current = canvas.getByRole('link', { current: 'page' });
    await expect(current).toHaveTextContent('Domains');
    await expect(current.offsetHeight).toBe(32);
    await expect(canvas.getByRole('button', { name: 'Features', expanded: true })).toBeVisible();
    await expect(load).not.toHaveBeenCalled();
  },
};

const svgOf = (icon: LucideIcon) => renderToStaticMarkup(createElement(icon, { strokeWidth: 1.75 }));

export const IconsAndBadges: Story = {
  args: {
    items: [
      { type: 'link', label: 'Get started', href: '/start/', icon: svgOf(Rocket) },
      {
        type: 'category',
        id: 'features',
        label: 'Features',
        icon: svgOf(Layers),
        badge: { label: 'New', tone: 'accent' },
        collapsible: true,
        collapsed: false,
        items: [
          { type: 'link', label: 'Domains', href: pathname },
          {
            type: 'link',
            label: 'Scheduled backups to another region',
            href: '/b/',
            badge: { label: 'Beta', tone: 'special' },
          },
        ],
      },
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Features New' }).offsetHeight).toBe(32);
    await expect(canvas.getByRole('link', { name: 'Get started' }).querySelector('svg')).toBeVisible();
  },
};

export const BranchLoadsOnIntent: Story = {
  tags: ['mechanics'],
  async play({ canvas, userEvent }) {
    const branch = canvas.getByRole('button', { name: 'How-to guides', expanded: false });
    await userEvent.hover(branch);
    await expect(load).toHaveBeenCalledWith('how-to-guides');
    await expect(canvas.queryByRole('link', { name: 'Deploy' })).toBeNull();
    await userEvent.click(branch);
    await expect(await canvas.findByRole('link', { name: 'Deploy' })).toBeVisible();
    await expect(load).toHaveBeenCalledOnce();
  },
};

export const ByKeyboard: Story = {
  tags: ['mechanics'],
  async play({ canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Features' }).focus();
    await userEvent.keyboard(' ');
    await waitFor(() => expect(canvas.queryByRole('link', { name: 'Domains' })).toBeNull());
    await userEvent.tab({ shift: true });
    await expect(canvas.getByRole('button', { name: 'Pages in Quickstarts' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    const first = await canvas.findByRole('link', { name: 'Django' });
    await userEvent.tab();
    await expect(first).toHaveFocus();
  },
};

export const BranchLoading: Story = {
  beforeEach: () => void load.mockReturnValue(new Promise(() => {})),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Reference' }));
    await expect(canvas.getByRole('button', { name: 'Reference', busy: true })).toBeVisible();
  },
};

export const BranchFailed: Story = {
  beforeEach: () => void load.mockRejectedValue(new Error('Offline')),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Reference' }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('These pages could not be loaded.');
  },
};

export const BranchRetried: Story = {
  ...BranchFailed,
  tags: ['mechanics'],
  async play(context) {
    const { canvas, userEvent } = context;
    await BranchFailed.play?.(context);
    load.mockImplementation(loadSidebarItems);
    await userEvent.click(canvas.getByRole('button', { name: 'Retry' }));
    await expect(await canvas.findByRole('link', { name: 'Compression' })).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'Reference' })).toHaveFocus();
  },
};

const releases = linksIn(
  'releases',
  Array.from({ length: 12 }, (_, index) => `Release ${index + 1}`),
);

export const PartOfALongList: Story = {
  args: {
    items: [
      { type: 'more', id: 'releases', count: 4, href: '/releases/release-4/' },
      ...releases.slice(4, 9),
      { type: 'more', id: 'releases', count: 3, href: '/releases/release-10/' },
    ],
  },
  beforeEach: () => void load.mockResolvedValue(releases),
};

export const LongListShown: Story = {
  ...PartOfALongList,
  tags: ['mechanics'],
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Show 3 more' }));
    await waitFor(() => expect(canvas.getByRole('link', { name: 'Release 10' })).toHaveFocus());
    await expect(canvas.getAllByRole('link')).toHaveLength(12);
  },
};

const nested = (label: string, items: SidebarItem[]) => [category(label, items, { collapsed: false })];

export const DeepAndLong: Story = {
  args: {
    items: [
      ...nested(
        'Moving an application between regions',
        nested(
          'Databases',
          nested('Postgres', [
            ...linksIn('how-to', [
              'STRATUS_DATABASE_CONNECTION_POOL_SIZE',
              'Upgrade with no downtime at all',
            ]),
          ]),
        ),
      ),
      { type: 'html', html: '<hr>' },
      category('Archive', [], { href: '/archive/' }),
    ],
  },
  async play({ canvas }) {
    const sidebar = canvas.getByRole('navigation');
    await expect(sidebar.scrollWidth).toBe(sidebar.clientWidth);
  },
};

export const WithBadges: Story = {
  args: {
    items: [
      { type: 'link', label: 'Domains', href: pathname },
      { type: 'link', label: 'Edge functions', href: '/edge/', badge: { label: 'Beta', tone: 'special' } },
      { type: 'link', label: 'List domains', href: '/list/', badge: { label: 'GET', tone: 'success' } },
      {
        type: 'link',
        label: 'Remove a domain from every environment',
        href: '/remove/',
        badge: { label: 'DELETE', tone: 'danger' },
      },
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Edge functions Beta' }).offsetHeight).toBe(32);
  },
};
