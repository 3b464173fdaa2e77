import { Page } from '@lectern/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor, within } from 'storybook/test';
import { DemoSite } from '../../fixtures/DemoSite.tsx';
import { docPageAt, tagPage, tagsPage } from '../../fixtures/pages.ts';
import { expectLoggedErrors, fromStart } from '../../fixtures/play.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { loadSidebarItems } from '../../fixtures/sidebar.ts';
import { navbarItems, site } from '../../fixtures/site.ts';
import { domainsIn, versionedSite } from '../../fixtures/versions.ts';

const pathname = '/features/domains/';
const page = docPageAt(pathname);

const meta = {
  title: 'Theme/Layouts/Page',
  component: Page,
  argTypes: { failure: { samples: { Offline: { error: new TypeError('Failed to fetch'), onRetry: fn() } } } },
  args: { page },
  globals: on('desktop'),
  parameters: { ...wholeWindow, lectern: { site, location: { pathname }, loadSidebarItems } },
  beforeEach: () => () => scrollTo(0, 0),
} satisfies Meta<typeof Page>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Doc: Story = {
  async play({ canvas }) {
    const article = canvas.getByRole('article');
    await expect([fromStart(article), article.offsetWidth]).toEqual([272 + 48, 704]);
    await expect(canvas.getByRole('navigation', { name: 'On this page' }).offsetWidth).toBe(224);
  },
};

export const DocOnALaptop: Story = {
  globals: on('laptop'),
  async play({ canvas }) {
    await expect(canvas.getByRole('navigation', { name: 'Docs sidebar' })).toBeVisible();
    await expect(canvas.getByText('On this page', { selector: 'summary' })).toBeVisible();
    await expect(canvas.getByText('On this page', { selector: 'p' })).not.toBeVisible();
  },
};

export const DocOnAPhone: Story = {
  globals: on('phone'),
  args: { page: { ...page, title: 'STRATUS_REDIRECT_TO_PRIMARY_DOMAIN and its relatives' } },
  async play({ canvas }) {
    await expect(canvas.queryByRole('navigation', { name: 'Docs sidebar' })).toBeNull();
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
  },
};

export const FullWidth: Story = {
  args: { page: { ...page, fullWidth: true } },
  async play({ canvas }) {
    const article = canvas.getByRole('article');
    await expect(fromStart(article)).toBe(272 + 48);
    await expect(article.offsetWidth).toBeGreaterThan(1000);
  },
};

export const WithoutASidebar: Story = { args: { page: { ...page, sidebar: undefined, breadcrumbs: [] } } };

export const ContentsFollowTheScroll: Story = {
  tags: ['mechanics'],
  async play({ canvas }) {
    const contents = within(canvas.getByRole('navigation', { name: 'On this page' }));
    const currentIs = (name: string) =>
      waitFor(() => expect(contents.getByRole('link', { current: 'location' })).toHaveTextContent(name));
    await currentIs('Add a domain');
    const heading = canvas.getByRole('heading', { name: 'Wildcard domains' });
    heading.scrollIntoView();
    await expect(Math.round(heading.getBoundingClientRect().top)).toBe(66);
    await expect(canvas.getByRole('navigation', { name: 'Main' }).getBoundingClientRect().top).toBe(0);
    await currentIs('Wildcard domains');
    scrollTo(0, document.body.scrollHeight);
    await currentIs('Remove a domain');
    scrollTo(0, 0);
    await currentIs('Add a domain');
  },
};

/** Every link works here, as it does in a built site. */
export const Navigation: Story = {
  render: () => <DemoSite start={pathname} />,
  async play({ canvas, userEvent }) {
    const element = canvas.getByRole('navigation', { name: 'Docs sidebar' });
    const sidebar = within(element);
    await userEvent.click(sidebar.getByRole('link', { name: 'Logs' }));
    await userEvent.click(canvas.getByRole('link', { name: 'Next Deploy' }));
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Deploy');
    await expect(element).toBeInTheDocument();
    await expect(sidebar.getByRole('link', { current: 'page' })).toHaveTextContent('Deploy');
    await expect(sidebar.getByRole('link', { name: 'Domains' })).toBeVisible();
  },
};

export const Tags: Story = { args: { page: tagsPage } };

export const NoTags: Story = {
  args: { page: { ...tagsPage, tags: [] } },
  async play({ canvas }) {
    await expect(canvas.getByText('No page has a tag yet.')).toBeVisible();
  },
};

export const Tag: Story = {
  args: { page: tagPage },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Backups' })).toHaveAttribute('href', '/features/backups/');
    await expect(canvas.getByRole('link', { name: 'View all tags' })).toHaveAttribute('href', '/tags/');
  },
};

export const TagWithNoPages: Story = {
  args: { page: { ...tagPage, pages: [] } },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'No page has this tag.' })).toBeVisible();
  },
};

export const NotFound: Story = {
  args: { page: { kind: 'notFound', title: 'Page not found' } },
  async play({ canvas }) {
    await expect(within(canvas.getByRole('main')).getByRole('heading')).toHaveTextContent('Page not found');
  },
};

export const OldVersionWithAnnouncement: Story = {
  args: { page: { ...page, docs: domainsIn('2') } },
  parameters: {
    lectern: {
      site: {
        ...versionedSite(...navbarItems, { type: 'docsVersionDropdown', position: 'right' }),
        announcementBar: {
          id: 'three',
          content: 'Stratus 3.0 is out. <a href="/releases/">See what is new</a>.',
        },
      },
    },
  },
};

export const NextPageLoading: Story = {
  args: { loading: true },
  async play({ canvas }) {
    await expect(await canvas.findByRole('progressbar')).toBeVisible();
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Domains');
  },
};

export const NextPageFailed: Story = {
  args: { failure: { error: new TypeError('Failed to fetch'), onRetry: fn() } },
  async play({ canvas, userEvent, args }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      'This page could not be loaded.Check your connection, then try again.Failed to fetch',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Retry' }));
    await expect(args.failure?.onRetry).toHaveBeenCalledOnce();
  },
};

export const Crashed: Story = {
  args: { page: { ...page, content: [{ tag: 'Chart' }] } },
  beforeEach: expectLoggedErrors,
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      'This page crashed.<Chart> is not a content component.',
    );
    await expect(canvas.getByRole('navigation', { name: 'Docs sidebar' })).toBeVisible();
  },
};

export const RightToLeft: Story = {
  render: (args) => (
    <div dir="rtl">
      <Page {...args} />
    </div>
  ),
  async play({ canvas }) {
    const leftOf = (name: string) => canvas.getByRole('navigation', { name }).getBoundingClientRect().left;
    await expect(leftOf('Docs sidebar')).toBeGreaterThan(leftOf('Breadcrumbs'));
    await expect(leftOf('Breadcrumbs')).toBeGreaterThan(leftOf('On this page'));
  },
};
