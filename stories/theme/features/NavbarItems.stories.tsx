import { CrashBoundary, Navbar } from '@lectern/theme';
import { preferredVersionKey, type NavbarItem, type SiteData } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { expectLoggedErrors, storageWith } from '../../fixtures/play.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { siteWithItems } from '../../fixtures/site.ts';
import { domainsIn, versionedSite } from '../../fixtures/versions.ts';
import { editableItem, navbarItemTypes } from './editableItem.tsx';

const KEY = preferredVersionKey('default');

const meta = {
  title: 'Theme/Features/Navbar items',
  component: Navbar,
  globals: on('laptop'),
  parameters: { ...wholeWindow, lectern: { navbarItemTypes } },
} satisfies Meta<typeof Navbar>;

export default meta;
type Story = StoryObj<typeof meta>;

const everyType = versionedSite(
  { type: 'doc', docId: 'installation' },
  { type: 'docSidebar', sidebarId: 'main' },
  { type: 'dropdown', label: 'API', items: [{ label: 'Apps', to: '/api/apps/' }] },
  { type: 'html', value: '<em>Beta</em>' },
  { type: 'custom-status', text: 'All systems go' },
  { type: 'search' },
  { type: 'docsVersion', position: 'right' },
  { type: 'docsVersionDropdown', position: 'right' },
  { type: 'localeDropdown', position: 'right' },
  { label: 'Blog', href: 'https://stratus.example/blog', position: 'right' },
);

const targets = (links: HTMLElement[]) =>
  links.map((link) => `${link.textContent} ${link.getAttribute('href')}`);

export const EveryType: Story = {
  globals: on('desktop'),
  parameters: { lectern: { site: everyType } },
  async play({ canvas }) {
    await expect(canvas.getByText('Beta').tagName).toBe('EM');
    await expect(canvas.getByText('All systems go')).toBeVisible();
    await expect(canvas.getByRole('link', { name: '3.0' })).toHaveAttribute('href', '/installation/');
  },
};

export const EveryTypeOnAPhone: Story = {
  ...EveryType,
  globals: on('phone'),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Open menu' }));
    const menu = within(await screen.findByRole('dialog'));
    await expect(menu.getByText('All systems go')).toBeVisible();
    await userEvent.click(menu.getByRole('button', { name: 'Languages: English' }));
    await expect(await menu.findByRole('link', { name: 'Deutsch' })).toHaveAttribute('href', '/de/');
  },
};

export const Link: StoryObj = {
  ...editableItem('LinkNavbarItem', ['label', 'to', 'href', 'variant']),
  args: { label: 'Sign up', to: '/join/', variant: 'filled', position: 'right' },
};

export const Dropdown: StoryObj = {
  ...editableItem('DropdownNavbarItem', ['label', 'items']),
  args: {
    type: 'dropdown',
    label: 'API',
    items: [
      { label: 'Apps', to: '/api/apps/' },
      { label: 'Billing', to: '/api/billing/' },
    ],
  },
};

export const Doc: StoryObj = {
  ...editableItem('DocNavbarItem', ['label', 'docId']),
  args: { type: 'doc', docId: 'installation', label: 'Install' },
};

export const DocSidebar: StoryObj = {
  ...editableItem('DocSidebarNavbarItem', ['label', 'sidebarId']),
  args: { type: 'docSidebar', sidebarId: 'main', label: 'Guides' },
};

export const DocsVersion: StoryObj = {
  ...editableItem('DocsVersionNavbarItem', ['label', 'to']),
  args: { type: 'docsVersion' },
};

export const DocsVersionDropdown: StoryObj = {
  ...editableItem('DocsVersionDropdownNavbarItem', ['versions', 'dropdownItemsBefore', 'dropdownItemsAfter']),
  args: { type: 'docsVersionDropdown', versions: ['3', '2', '1'], position: 'right' },
};

export const LocaleDropdown: StoryObj = {
  ...editableItem('LocaleDropdownNavbarItem', ['dropdownItemsBefore', 'dropdownItemsAfter']),
  args: { type: 'localeDropdown', position: 'right' },
};

export const Search: StoryObj = { ...editableItem('SearchNavbarItem', []), args: { type: 'search' } };

export const Html: StoryObj = {
  ...editableItem('HtmlNavbarItem', ['value']),
  args: { type: 'html', value: '<em>Beta</em>' },
};

export const Custom: StoryObj = {
  ...editableItem('CustomNavbarItem', ['text']),
  args: { type: 'custom-status', text: 'All systems go' },
};

export const Locales: Story = {
  parameters: {
    lectern: {
      location: { pathname: '/domains/' },
      site: versionedSite({
        type: 'localeDropdown',
        dropdownItemsAfter: [
          { type: 'html', value: '<hr>' },
          { label: 'Help translate', href: 'https://translate.stratus.example/' },
        ],
      }),
    },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Languages: English' }));
    await expect(targets(await canvas.findAllByRole('menuitem'))).toEqual([
      'English /domains/',
      'Deutsch /de/domains/',
      'Français /fr/domains/',
      'Help translate https://translate.stratus.example/',
    ]);
    await expect(canvas.getByRole('menuitem', { name: 'Deutsch' })).toHaveAttribute('lang', 'de');
  },
};

export const Versions: Story = {
  args: { docs: domainsIn('2') },
  parameters: {
    lectern: { location: { pathname: '/2/domains/' }, site: versionedSite({ type: 'docsVersionDropdown' }) },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Versions: 2.4' }));
    await expect(targets(await canvas.findAllByRole('menuitem'))).toEqual([
      'Next /next/domains/',
      '3.0 /domains/',
      '2.4 /2/domains/',
      '1.9 /1/installation/',
    ]);
    await expect(canvas.getByRole('menuitem', { current: 'page' })).toHaveTextContent('2.4');
  },
};

export const OneVersion: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { site: versionedSite({ type: 'docsVersionDropdown', versions: ['2'] }) } },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: '2.4' })).toHaveAttribute('href', '/2/installation/');
  },
};

const nothingChosen = storageWith({ [KEY]: null });

export const PreferredVersion: Story = {
  globals: on('desktop'),
  tags: ['mechanics'],
  parameters: { lectern: { site: everyType, storage: nothingChosen.storage } },
  beforeEach: nothingChosen.reset,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Versions: 3.0' }));
    await userEvent.click(await canvas.findByRole('menuitem', { name: '2.4' }));
    await expect(nothingChosen.storage.get(KEY)).toBe('2');
    await expect(canvas.getByRole('link', { name: 'Guides' })).toHaveAttribute('href', '/2/installation/');
    await expect(canvas.getByRole('button', { name: 'Versions: 2.4' })).toHaveFocus();
  },
};

const retired = storageWith({ [KEY]: '0.9' });

export const PreferredVersionIsGone: Story = {
  globals: on('desktop'),
  tags: ['mechanics'],
  parameters: { lectern: { site: everyType, storage: retired.storage } },
  beforeEach: retired.reset,
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Versions: 3.0' })).toBeVisible();
    await waitFor(() => expect(retired.storage.get(KEY)).toBeNull());
  },
};

export const MarkupInADropdown: Story = {
  parameters: {
    lectern: {
      site: siteWithItems({
        type: 'dropdown',
        label: 'Community',
        to: '/community/',
        items: [
          { type: 'html', value: 'Elsewhere' },
          { type: 'html', value: '<a href="/forum/">Forum</a>' },
          { type: 'custom-status', text: 'Online' },
        ],
      }),
    },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Community' }));
    const rows = await canvas.findAllByRole('menuitem');
    await expect(rows.map((row) => row.textContent)).toEqual(['Community', 'Forum', 'Online']);
  },
};

export const ItemFailsToRender: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { site: siteWithItems({ label: 'CLI', to: '/cli/' }, { type: 'custom-broken' }) } },
  beforeEach: expectLoggedErrors,
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      'The navbar item “custom-broken” failed to render.',
    );
    await expect(canvas.getByRole('link', { name: 'CLI' })).toBeVisible();
  },
};

const misconfigured = (item: NavbarItem, message: string, site?: Partial<SiteData>): Story => ({
  parameters: { lectern: { site: { ...versionedSite(item), ...site } } },
  beforeEach: expectLoggedErrors,
  render: () => (
    <CrashBoundary standalone>
      <Navbar />
    </CrashBoundary>
  ),
  play: ({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent(message),
});

export const UnknownType: Story = {
  ...misconfigured(
    { type: 'custom-weather', label: 'Weather' },
    'The navbar item "Weather" has the type "custom-weather"',
  ),
  tags: ['mechanics'],
};

export const UnknownVersion: Story = {
  ...misconfigured(
    { type: 'docsVersionDropdown', versions: ['4'] },
    '"docsVersionDropdown" names the docs version "4", which does not exist. The valid ones are: current, 3, 2, 1.',
  ),
  tags: ['mechanics'],
};

export const SidebarWithoutAPage: Story = {
  ...misconfigured(
    { type: 'docSidebar', sidebarId: 'empty', label: 'Recipes' },
    '"Recipes" names the sidebar "empty", which has no page to link to.',
  ),
  tags: ['mechanics'],
};

export const DocsNotEnabled: Story = {
  ...misconfigured(
    { type: 'doc', docId: 'installation', label: 'Install' },
    '"Install" needs the docs area "default", which is not enabled.',
    { docs: undefined },
  ),
  tags: ['mechanics'],
};

export const LocalesMissing: Story = {
  ...misconfigured({ type: 'localeDropdown' }, '"localeDropdown" needs a locale configuration', {
    i18n: undefined,
  }),
  tags: ['mechanics'],
};
