import { clsx } from 'clsx';
import FileText from 'lucide-react/icons/file-text';
import Hash from 'lucide-react/icons/hash';
import { Card } from '../content/Card/Card.tsx';
import { Cards } from '../content/Card/Cards.tsx';
import { Breadcrumbs } from '../features/doc/Breadcrumbs.tsx';
import { PageHeader } from '../features/doc/PageHeader.tsx';
import { initialAnchors } from '../features/tags/initialAnchors.ts';
import { formatLabel, type TagPageData, type TagsPageData } from '../model/index.ts';
import { Button } from '../primitives/Button.tsx';
import { EmptyState } from '../primitives/EmptyState.tsx';
import { useLabels } from '../provider/context.ts';
import { overridable } from '../provider/overridable.tsx';
import * as styles from './plainPages.css.ts';

const BreadcrumbsPart = overridable('Breadcrumbs', Breadcrumbs);
const PageHeaderPart = overridable('PageHeader', PageHeader);

const icon = <Hash size={20} strokeWidth={1.75} />;

export function TagsPage({ page }: { page: TagsPageData }) {
  const labels = useLabels();
  const anchors = initialAnchors(page.tags);
  return (
    <div className={clsx('lectern-tags-page', styles.column)}>
      <BreadcrumbsPart className={styles.breadcrumbs} items={[{ label: page.title }]} />
      <PageHeaderPart title={page.title} lead={page.description} />
      {page.tags.length === 0 && (
        <EmptyState icon={icon} title={labels.noTagsTitle}>
          {labels.noTags}
        </EmptyState>
      )}
      <Cards>
        {page.tags.map(({ label, href, count }, index) => (
          <Card key={href} id={anchors[index]} title={label} href={href} icon={icon}>
            {formatLabel(labels.taggedPages, { count })}
          </Card>
        ))}
      </Cards>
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
      {page.pages.length === 0 && <EmptyState icon={icon} title={labels.noTaggedPages} />}
      <Cards className={styles.cards}>
        {page.pages.map(({ label, href, description }) => (
          <Card key={href} title={label} href={href} icon={<FileText strokeWidth={1.75} />}>
            {description}
          </Card>
        ))}
      </Cards>
      <Button href={page.allTagsHref} variant="outlined">
        {labels.allTags}
      </Button>
    </div>
  );
}
