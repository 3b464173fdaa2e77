import '@lectern/theme/blog.css';
import { Admonition, CodeBlock, Heading } from '@lectern/theme';
import { Changelog, ChangelogEntry } from '@lectern/theme/blog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import * as sample from '../../../fixtures/blog.ts';
import { on } from '../../../fixtures/screens.ts';
import { deployLines } from '../../content/samples.ts';
import { expectNoSidewaysScroll, expectTouchTargets, inSite } from './inSite.tsx';

const { builds, previews, restores, tag } = sample;

const entries = [
  <ChangelogEntry key="previews" id="previews" post={{ ...previews, tags: [tag('New')] }}>
    <p>{previews.description} It is removed when the branch is merged.</p>
    <Heading level={3} id="previews-fixes">
      Fixes
    </Heading>
    <ul>
      <li>A cancelled build no longer holds up the next one.</li>
      <li>
        <code>stratus logs</code> keeps following after a restart.
      </li>
    </ul>
  </ChangelogEntry>,
  <ChangelogEntry
    key="cache"
    id="cache"
    post={{ ...builds, title: 'Builds keep their cache', authors: [], tags: [tag('Improved')] }}
  >
    <p>Dependencies are now kept between builds. There is nothing to turn on.</p>
    <CodeBlock language="shell" lines={deployLines.slice(0, 3)} />
    <Admonition type="warning">Build scripts can no longer count on an empty folder.</Admonition>
  </ChangelogEntry>,
  <ChangelogEntry key="restores" id="restores" post={{ ...restores, authors: [], tags: [] }}>
    <p>{restores.description}</p>
  </ChangelogEntry>,
];

const meta = {
  title: 'Theme/Blog/Changelog',
  component: Changelog,
  subcomponents: { ChangelogEntry },
  ...inSite('/changelog/'),
  args: {
    blog: { title: 'Changelog', href: '/changelog/', feedHref: '/changelog/rss.xml' },
    list: {
      title: 'Changelog',
      description: 'What is new, improved and fixed in Stratus.',
      older: { label: 'Page 2', href: '/changelog/page/2/' },
    },
    children: entries,
  },
  beforeEach: () => () => scrollTo(0, 0),
} satisfies Meta<typeof Changelog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  globals: on('desktop'),
  async play({ canvas }) {
    const entry = within(canvas.getByRole('article', { name: previews.title }));
    const title = entry.getByRole('heading', { level: 2, name: previews.title });
    await expect(title).toHaveAttribute('id', 'previews');
    const links = within(title).getAllByRole('link');
    await expect(links.map((link) => link.getAttribute('href'))).toEqual([previews.href, '#previews']);
    await expect(entry.getByText(previews.date.text)).toHaveAttribute('datetime', previews.date.iso);
  },
};

/** An entry's date stays in view for as long as the entry does. */
export const Scrolled: Story = {
  globals: on('laptop'),
  async play({ canvas }) {
    scrollTo(0, 500);
    const topOf = (element: Element) => element.getBoundingClientRect().top;
    await expect(topOf(canvas.getByRole('heading', { name: previews.title }))).toBeLessThan(0);
    await expect(topOf(canvas.getByText(previews.date.text))).toBe(56 + 32);
  },
};

export const OnAPhone: Story = {
  globals: on('phone'),
  async play() {
    await expectNoSidewaysScroll();
    await expectTouchTargets();
  },
};

/** Where the children cannot be counted, as when one component draws them all, `empty` says so. */
export const Empty: Story = {
  args: { list: { title: 'Changelog', empty: true }, labels: { noPosts: 'No changes yet' } },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'No changes yet' })).toBeVisible();
    await expect(canvas.queryByRole('article')).toBeNull();
  },
};

export const RightToLeft: Story = {
  globals: { direction: 'rtl' },
  args: {
    blog: sample.arabicBlog,
    labels: sample.arabicLabels,
    list: { title: 'سجل التغييرات' },
    children: [
      <ChangelogEntry key="previews" id="previews" post={sample.arabicPost} />,
      <ChangelogEntry key="builds" id="builds" post={sample.untranslatedPost} />,
    ],
  },
};
