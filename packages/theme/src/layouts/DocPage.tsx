import type { ReactNode } from 'react';
import { Content, Prose } from '../content/index.ts';
import { prose } from '../content/Prose/Prose.css.ts';
import { Breadcrumbs } from '../features/doc/Breadcrumbs.tsx';
import { CopyPage } from '../features/doc/CopyPage.tsx';
import { PageHeader } from '../features/doc/PageHeader.tsx';
import { Pagination } from '../features/doc/Pagination.tsx';
import { TableOfContents } from '../features/toc/TableOfContents.tsx';
import { banner } from '../features/versions/VersionBanner.css.ts';
import { VersionBanner } from '../features/versions/VersionBanner.tsx';
import type { DocPageData } from '../model/index.ts';
import { useLabels } from '../provider/context.ts';
import { overridable } from '../provider/overridable.tsx';
import * as styles from './DocPage.css.ts';
import { PageMeta } from './PageMeta.tsx';

const VersionBannerPart = overridable('VersionBanner', VersionBanner);
const BreadcrumbsPart = overridable('Breadcrumbs', Breadcrumbs);
const PageHeaderPart = overridable('PageHeader', PageHeader);
const TableOfContentsPart = overridable('TableOfContents', TableOfContents);
const PaginationPart = overridable('Pagination', Pagination);

export interface DocPageProps {
  /** The title, and whichever of a doc page's other parts it has. */
  page: Pick<DocPageData, 'title'> & Partial<DocPageData>;
  /** The body, which is set as prose. */
  children?: ReactNode;
  /** Shown after the body, such as `Feedback`. */
  footer?: ReactNode;
}

/** An article with its breadcrumbs, title, table of contents, tags and neighbours. */
export function DocPage({ page, children, footer }: DocPageProps) {
  const { breadcrumbs = [], markdownUrl, language, fullWidth } = page;
  const labels = useLabels();
  const ownLanguage = { lang: language?.code, dir: language?.direction };
  const toc = fullWidth ? [] : (page.toc ?? []);
  return (
    <div className={fullWidth ? styles.fullWidth : styles.columns}>
      <article className="lectern-article">
        {page.docs && <VersionBannerPart docs={page.docs} />}
        {language && (
          <p className={banner} role="note">
            {labels.notTranslated}
          </p>
        )}
        <div className={styles.top}>
          {!page.hideBreadcrumbs && <BreadcrumbsPart className={styles.breadcrumbs} items={breadcrumbs} />}
          {markdownUrl && !page.hideTitle && <CopyPage href={markdownUrl} />}
        </div>
        {!page.hideTitle && (
          <div {...ownLanguage}>
            <PageHeaderPart
              title={page.title}
              titleId={page.titleId}
              lead={page.lead}
              icon={page.icon && <span dangerouslySetInnerHTML={{ __html: page.icon }} />}
            >
              {page.titleContent && (
                <span className={prose}>
                  <Content nodes={page.titleContent} />
                </span>
              )}
            </PageHeaderPart>
          </div>
        )}
        <TableOfContentsPart className={styles.tocDisclosure} entries={toc} variant="disclosure" />
        <Prose {...ownLanguage}>{children}</Prose>
        {footer}
        <PageMeta tags={page.tags} editUrl={page.editUrl} lastUpdate={page.lastUpdate} />
        <PaginationPart className={styles.pagination} previous={page.previous} next={page.next} />
      </article>
      <TableOfContentsPart className={styles.tocColumn} entries={toc} />
    </div>
  );
}
