import { clsx } from 'clsx';
import { Breadcrumbs } from '../features/doc/Breadcrumbs.tsx';
import { PageHeader } from '../features/doc/PageHeader.tsx';
import { initialAnchors } from '../features/tags/initialAnchors.ts';
import { TagList } from '../features/tags/TagList.tsx';
import type { TagPageData, TagsPageData } from '../model/index.ts';
import { Button } from '../primitives/Button.tsx';
import { Link } from '../primitives/Link.tsx';
import { useLabels } from '../provider/context.ts';
import { overridable } from '../provider/overridable.tsx';
import * as styles from './plainPages.css.ts';

const BreadcrumbsPart = overridable('Breadcrumbs', Breadcrumbs);
const PageHeaderPart = overridable('PageHeader', PageHeader);

export function TagsPage({ page }: { page: TagsPageData }) {
  const labels = useLabels();
  return (
    <div className={clsx('lectern-tags-page', styles.column)}>
      <BreadcrumbsPart className={styles.breadcrumbs} items={[{ label: page.title }]} />
      <PageHeaderPart title={page.title} lead={page.tags.length > 0 ? page.description : labels.noTags} />
      <TagList tags={page.tags} anchors={initialAnchors(page.tags)} />
    </div>
  );
}

export function TagPage({ page }: { page: TagPageData }) {
  const labels = useLabels();
  const trail = [{ label: labels.tagsTitle, href: page.allTagsHref }, { label: page.tag }];
  return (
    <div className={clsx('lectern-tag-page', styles.column)}>
      <BreadcrumbsPart className={styles.breadcrumbs} items={trail} />
      <PageHeaderPart title={page.title} lead={page.description} />
      <ul className={styles.pages}>
        {page.pages.map(({ label, href, description }) => (
          <li key={href} className={styles.page}>
            <Link className={styles.pageLink} href={href}>
              {label}
            </Link>
            {description && <p className={styles.description}>{description}</p>}
          </li>
        ))}
      </ul>
      <Button href={page.allTagsHref} variant="outlined">
        {labels.allTags}
      </Button>
    </div>
  );
}
