import '@lectern/theme/blog.css';
import type { ThemeOverrides } from '@lectern/theme';
import { BlogEntry, BlogList } from '@lectern/theme/blog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import * as sample from '../../../fixtures/blog.ts';
import { on } from '../../../fixtures/screens.ts';
import { expectNoSidewaysScroll, expectTouchTargets, inSite } from './inSite.tsx';

const { blog, builds, longPost, platformTeam, previews, restores } = sample;

const previewsEntry = (
  <BlogEntry key="previews" post={previews} truncated>
    <p>
      A review goes faster when the reviewer can try the change. From today, each branch that you push is
      built and started on its own.
    </p>
  </BlogEntry>
);
const buildsEntry = (
  <BlogEntry key="builds" post={builds} truncated>
    <p>
      We timed every step of ten thousand builds. Most of each was spent fetching the{' '}
      <code>node_modules</code> that the last one had just thrown away, so we stopped throwing it away.
    </p>
  </BlogEntry>
);
const restoresEntry = <BlogEntry key="restores" post={restores} />;

const meta = {
  title: 'Theme/Blog/BlogList',
  component: BlogList,
  subcomponents: { BlogEntry },
  ...inSite(blog.href),
  args: {
    blog,
    list: {
      title: 'Blog',
      description: 'News and notes from the teams that build Stratus.',
      older: { label: 'Page 2', href: '/blog/page/2/' },
    },
    children: [previewsEntry, buildsEntry, restoresEntry],
  },
} satisfies Meta<typeof BlogList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  globals: on('desktop'),
  async play({ canvas }) {
    const first = within(canvas.getByRole('article', { name: previews.title }));
    await expect(first.getByRole('heading', { level: 2 })).toHaveTextContent(previews.title);
    await expect(first.getByRole('link', { name: `Read more: ${previews.title}` })).toHaveAttribute(
      'href',
      previews.href,
    );
    await expect(first.queryByText(previews.description)).toBeNull();

    const withoutExcerpt = within(canvas.getByRole('article', { name: restores.title }));
    await expect(withoutExcerpt.getByText(restores.description)).toBeVisible();
    await expect(withoutExcerpt.queryByText('Read more')).toBeNull();

    await expect(canvas.getByRole('link', { name: 'RSS feed' })).toHaveAttribute('href', blog.feedHref);
    await expect(canvas.getByRole('link', { name: 'All posts', current: true })).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Older posts Page 2' })).toHaveAttribute('rel', 'next');
  },
};

export const OnAPhone: Story = {
  globals: on('phone'),
  async play() {
    await expectNoSidewaysScroll();
    await expectTouchTargets();
  },
};

export const LongOnAMiddlePage: Story = {
  args: {
    list: {
      title: 'Blog',
      newer: { label: 'Page 1', href: blog.href },
      older: { label: 'Page 3', href: '/blog/page/3/' },
    },
    children: <BlogEntry post={{ ...longPost, status: 'draft' }} truncated />,
  },
  async play({ canvas }) {
    await expect(canvas.getByText('Draft')).toBeVisible();
    const pages = within(canvas.getByRole('navigation', { name: 'Newer and older posts' }));
    await expect(pages.getByRole('link', { name: 'Newer posts Page 1' })).toHaveAttribute('href', blog.href);
  },
};

export const OneTag: Story = {
  args: {
    list: {
      title: 'Posts tagged “Databases”',
      description: 'Postgres, backups and restores.',
      tag: 'Databases',
    },
    children: restoresEntry,
  },
  async play({ canvas }) {
    const trail = within(canvas.getByRole('navigation', { name: 'Breadcrumbs' }));
    await expect(trail.getByRole('link', { name: 'Tags' })).toHaveAttribute('href', blog.tagsHref);
    await expect(canvas.getByRole('link', { name: 'Tags', current: true })).toBeVisible();
  },
};

export const OneAuthor: Story = {
  args: { list: { title: platformTeam.name, author: platformTeam }, children: buildsEntry },
  async play({ canvas }) {
    await expect(canvas.getByText(platformTeam.title)).toBeVisible();
    await expect(canvas.getByText(platformTeam.description)).toBeVisible();
    await expect(canvas.getByRole('link', { name: /^Website/ })).toHaveAttribute('href', platformTeam.url);
    await expect(canvas.getByRole('link', { name: 'Authors', current: true })).toBeVisible();
  },
};

/** This blog is the site's home page, and has no feed and no other sections. */
export const Empty: Story = {
  args: { blog: { title: 'Blog', href: '/' }, list: { title: 'Blog' }, children: [] },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'No posts yet' })).toBeVisible();
    await expect(within(canvas.getByRole('main')).queryByRole('navigation')).toBeNull();
  },
};

/** The list's labels reach its entries. The second post awaits translation. */
export const RightToLeft: Story = {
  globals: { direction: 'rtl' },
  args: {
    blog: sample.arabicBlog,
    labels: sample.arabicLabels,
    list: { title: sample.arabicBlog.title },
    children: [
      <BlogEntry key="translated" post={{ ...sample.arabicPost, image: previews.image }} truncated />,
      <BlogEntry key="untranslated" post={sample.untranslatedPost} />,
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByText('اقرأ المزيد')).toBeVisible();
    await expect(canvas.getByRole('heading', { name: builds.title })).toHaveAttribute('lang', 'en');
    await expect(canvas.getByText(builds.description).closest('[dir]')).toHaveAttribute('dir', 'ltr');
  },
};

const overrides: ThemeOverrides = {
  BlogList: ({ Default, list, ...props }) => <Default {...props} list={{ ...list, title: 'Field notes' }} />,
  BlogEntry: ({ Default, post }) => <Default post={{ ...post, authors: [], tags: [], image: undefined }} />,
};

export const Overridden: Story = {
  tags: ['mechanics'],
  parameters: { lectern: { overrides } },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('Field notes');
    await expect(canvas.getAllByRole('article')).toHaveLength(3);
    await expect(canvas.queryByText(platformTeam.name)).toBeNull();
  },
};
