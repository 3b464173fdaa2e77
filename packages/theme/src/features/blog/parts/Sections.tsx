import { formatLabel } from '../../../model/index.ts';
import { Link } from '../../../primitives/Link.tsx';
import { useBlogLabels } from '../context.ts';
import type { BlogInfo } from '../model/index.ts';
import * as styles from './Sections.css.ts';

/** Each is also the name of its label. */
export type Section = 'allPosts' | 'archive' | 'tags' | 'authors';

export const sectionLinks = (blog: BlogInfo): Record<Section, string | undefined> => ({
  allPosts: blog.href,
  archive: blog.archiveHref,
  tags: blog.tagsHref,
  authors: blog.authorsHref,
});

const ORDER: Section[] = ['allPosts', 'archive', 'tags', 'authors'];

/** Links to the ways of browsing a blog. With only one, nothing is drawn. */
export function Sections({ blog, current }: { blog: BlogInfo; current: Section }) {
  const labels = useBlogLabels();
  const links = sectionLinks(blog);
  const sections = ORDER.filter((section) => links[section]);
  if (sections.length < 2) return null;
  return (
    <nav className={styles.sections} aria-label={formatLabel(labels.sections, { blog: blog.title })}>
      {sections.map((section) => (
        // Not "page": the reader may be further in, on a second page or at one tag.
        <Link key={section} href={links[section]} aria-current={section === current || undefined}>
          {labels[section]}
        </Link>
      ))}
    </nav>
  );
}
