import '@lectern/theme/blog.css';
import { CodeBlock, Heading, type ThemeOverrides } from '@lectern/theme';
import { BlogPost } from '@lectern/theme/blog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import * as sample from '../../../fixtures/blog.ts';
import { on } from '../../../fixtures/screens.ts';
import { deployLines } from '../../content/samples.ts';
import { expectNoSidewaysScroll, expectTouchTargets, inSite } from './inSite.tsx';

const { blog, builds, longPost, previews, restores } = sample;

const body = (
  <>
    <p>
      A review goes faster when the reviewer can try the change. From today, each branch that you push is
      built and started on its own, and removed when the branch is merged.
    </p>
    <Heading level={2} id="turn-it-on">
      Turn it on
    </Heading>
    <p>
      Set <code>previews: true</code> in your <a href="/features/config/">app’s config</a>, then push as
      usual.
    </p>
    <CodeBlock language="shell" lines={deployLines.slice(0, 3)} />
    <Heading level={2} id="data">
      What happens to your data
    </Heading>
    <p>
      Each preview starts with a copy of last night’s backup, so nothing that you do there reaches production.
    </p>
  </>
);

const meta = {
  title: 'Theme/Blog/BlogPost',
  component: BlogPost,
  ...inSite(previews.href),
  args: {
    blog,
    post: {
      ...previews,
      titleId: 'previews',
      toc: [
        { id: 'turn-it-on', text: 'Turn it on', level: 2 },
        { id: 'data', text: 'What happens to your data', level: 2 },
      ],
      newer: { label: 'Logs that you can search', href: '/blog/logs/' },
      older: { label: builds.title, href: builds.href },
      editUrl: 'https://code.stratus.example/docs/edit/main/blog/previews.md',
      markdownUrl: '/blog/previews.md',
    },
    children: body,
  },
} satisfies Meta<typeof BlogPost>;

export default meta;
type Story = StoryObj<typeof meta>;

const short = <p>Choose a time in the dashboard, and a new database starts from that minute.</p>;

export const Default: Story = {
  globals: on('desktop'),
  async play({ canvas }) {
    const article = within(canvas.getByRole('article'));
    await expect(article.getByRole('heading', { level: 1, name: previews.title })).toHaveAttribute(
      'id',
      'previews',
    );
    await expect(article.getByText('18 March 2025')).toHaveAttribute('datetime', '2025-03-18');
    await expect(article.getByText('4 min read')).toBeVisible();
    await expect(article.getByRole('img', { name: previews.image.alt })).toBeVisible();
    await expect(article.getByRole('button', { name: 'Copy page' })).toBeVisible();
    await expect(canvas.getByRole('navigation', { name: 'On this page' })).toBeVisible();
    for (const [name, href] of [
      ['Back to Blog', '/blog/'],
      ['Data team Databases and backups', '/blog/authors/data/'],
      ['Newer post Logs that you can search', '/blog/logs/'],
      [`Older post ${builds.title}`, builds.href],
    ])
      await expect(article.getByRole('link', { name })).toHaveAttribute('href', href);
    const profiles = within(article.getByRole('list', { name: 'Written by' }));
    await expect(profiles.getByRole('link', { name: /^Mastodon/ })).toBeVisible();
    await expect(profiles.queryByText('Data team')).toBeNull();
  },
};

export const OnAPhone: Story = {
  globals: on('phone'),
  async play() {
    await expectNoSidewaysScroll();
    await expectTouchTargets();
  },
};

export const TitleAndDateOnly: Story = {
  args: { post: { title: restores.title, href: restores.href, date: restores.date }, children: short },
  async play({ canvas }) {
    await expect(within(canvas.getByRole('article')).getAllByRole('link')).toHaveLength(1);
  },
};

/** With more than four authors, titles are left out. */
export const LongWithManyAuthors: Story = {
  args: { post: longPost, children: <p>The router used to close every connection when an app restarted.</p> },
  async play({ canvas }) {
    const byline = within(canvas.getByRole('list', { name: 'Authors' }));
    await expect(byline.getAllByRole('listitem')).toHaveLength(7);
    await expect(byline.queryByText(sample.dataTeam.title)).toBeNull();
  },
};

/** The author has no picture and no page. */
export const Draft: Story = {
  args: { post: { ...restores, status: 'draft' }, children: short },
  async play({ canvas }) {
    await expect(canvas.getByRole('note')).toHaveTextContent('This post is not published yet.');
    await expect(canvas.getByText('Support team').closest('a')).toBeNull();
  },
};

export const Unlisted: Story = {
  args: {
    post: {
      ...restores,
      status: 'unlisted',
      authors: [{ name: 'Guest writer', url: 'https://guest.example/' }],
    },
    children: short,
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('note')).toHaveTextContent('Anyone who has its link can read it.');
    await expect(canvas.getByRole('link', { name: 'Guest writer' })).toHaveAttribute(
      'href',
      'https://guest.example/',
    );
  },
};

export const RightToLeft: Story = {
  globals: { direction: 'rtl' },
  args: {
    blog: sample.arabicBlog,
    labels: sample.arabicLabels,
    post: { ...sample.arabicPost, older: { label: 'بناء أسرع', href: builds.href } },
    children: <p>تصبح المراجعة أسرع عندما يستطيع المراجع تجربة التغيير بنفسه.</p>,
  },
  async play({ canvas }) {
    await expect(canvas.getByText('دقائق القراءة: 4')).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'تدوينة أقدم بناء أسرع' })).toBeVisible();
  },
};

const overrides: ThemeOverrides = {
  BlogPost: ({ Default, children, ...props }) => (
    <Default {...props}>
      {children}
      <p>
        <a href="mailto:blog@stratus.example">Reply to “{props.post.title}”</a>
      </p>
    </Default>
  ),
  EditLink: ({ href }) => <a href={href}>Suggest a change</a>,
};

/** An override of the layout applies, and so does one of a part that docs pages have too. */
export const Overridden: Story = {
  tags: ['mechanics'],
  args: { post: { ...restores, editUrl: meta.args.post.editUrl }, children: short },
  parameters: { lectern: { overrides } },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: `Reply to “${restores.title}”` })).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Suggest a change' })).toBeVisible();
  },
};

const importing: ThemeOverrides = {
  BlogPost: ({ blog, post }) => <BlogPost blog={blog} post={{ ...post, title: `News: ${post.title}` }} />,
};

/** Inside its own override, the exported component is the theme's. */
export const OverrideThatImportsIt: Story = {
  tags: ['mechanics'],
  args: { post: restores },
  parameters: { lectern: { overrides: importing } },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: `News: ${restores.title}` })).toBeVisible();
  },
};
