import { Navbar } from '@lectern/theme';
import { slugify } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { fromStart } from '../../fixtures/play.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { navbarItems, site, siteWithItems } from '../../fixtures/site.ts';

const meta = {
  title: 'Theme/Features/Navbar',
  component: Navbar,
  globals: on('laptop'),
  parameters: { ...wholeWindow, lectern: { site } },
} satisfies Meta<typeof Navbar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('banner').offsetHeight).toBe(56);
    await expect(canvas.getAllByRole('link')[0]).toHaveAttribute('href', '/');
    const login = canvas.getByRole('link', { name: 'Login (opens in a new tab)' });
    await expect(login).toHaveAttribute('target', '_blank');
    await expect(fromStart(login)).toBeGreaterThan(innerWidth / 2);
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

/** A link to one part of the sidebar takes the mark from the link to the whole. */
export const InASectionWithItsOwnLink: Story = {
  ...OnADocPage,
  tags: ['mechanics'],
  parameters: { lectern: { ...OnADocPage.parameters?.lectern, location: { pathname: '/cli/login/' } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { current: true })).toHaveTextContent('CLI');
  },
};

export const ActiveRules: Story = {
  tags: ['mechanics'],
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
  tags: ['mechanics'],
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
  tags: ['mechanics'],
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

const sections = ['Tutorials', 'Integrations', 'Changelog', 'Community', 'Case studies', 'Pricing'];

/** Items that do not fit move into a menu. Search and buttons always stay. */
export const Crowded: Story = {
  parameters: {
    lectern: {
      site: siteWithItems(...sections.map((label) => ({ label, to: `/${slugify(label)}/` })), ...navbarItems),
    },
  },
  async play({ canvas, userEvent }) {
    const more = await canvas.findByRole('button', { name: 'More' });
    const edges = [...canvas.getAllByRole('link'), ...canvas.getAllByRole('button')]
      .map((control) => control.getBoundingClientRect())
      .toSorted((a, b) => a.x - b.x)
      .flatMap(({ left, right }) => [left, right]);
    await expect([...edges, innerWidth]).toEqual([...edges, innerWidth].toSorted((a, b) => a - b));
    await userEvent.click(more);
    await expect(await canvas.findByRole('menuitem', { name: 'CLI' })).toHaveAttribute('href', '/cli/');
    await expect(
      within(canvas.getByRole('group', { name: 'API Reference' })).getAllByRole('menuitem'),
    ).toHaveLength(4);
  },
};

/** `style: 'dark'` keeps the bar dark in both modes, for a logo that needs it. */
export const AlwaysDark: Story = {
  parameters: { lectern: { site: { ...site, navbar: { items: navbarItems, style: 'dark' } } } },
  async play({ canvas }) {
    await expect(canvas.getByRole('banner')).toHaveStyle({
      colorScheme: 'dark',
      backgroundColor: getComputedStyle(canvas.getByRole('banner')).getPropertyValue(
        '--lectern-color-canvas',
      ),
    });
  },
};

export const HidesOnScroll: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { site: { ...site, navbar: { items: navbarItems, hideOnScroll: true } } } },
  render: () => (
    <div style={{ blockSize: 4000 }}>
      <Navbar />
      <h2 id="limits" style={{ margin: '600px 24px' }}>
        Limits
      </h2>
    </div>
  ),
  async play({ canvas, step }) {
    const navbar = canvas.getByRole('banner');
    const after = (name: string, act: () => void, bottom: number) =>
      step(name, async () => {
        const scrolled = new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
        act();
        await scrolled;
        await new Promise(requestAnimationFrame);
        await waitFor(() => expect(navbar.getBoundingClientRect().bottom).toBe(bottom));
      });
    await after('Down hides it', () => scrollTo(0, 1500), 0);
    await after('Up shows it', () => scrollTo(0, 1400), 56);
    await after('Down again', () => scrollTo(0, 2000), 0);
    await after('Near the bottom it returns', () => scrollTo(0, 4000), 56);
    await after('A jump up to an anchor hides it', () => location.replace('#limits'), 0);
    await after('At the top it returns', () => scrollTo(0, 0), 56);
    await after('Down once more', () => scrollTo(0, 2000), 0);
    await after('And up', () => scrollTo(0, 1900), 56);
    await after(
      'A jump hides it even if its scroll comes before `hashchange`',
      () => {
        history.replaceState(null, '', '#quotas');
        scrollTo(0, 600);
      },
      0,
    );
    await after('Back at the top', () => scrollTo(0, 0), 56);
    history.replaceState(null, '', location.pathname + location.search);
  },
};
