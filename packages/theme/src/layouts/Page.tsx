import { memo } from 'react';
import { Admonition, CodeBlock, Content, type ContentModule } from '../content/index.ts';
import type { PageData } from '../model/index.ts';
import type { LoadFailureProps } from '../primitives/LoadFailure.tsx';
import { ProgressBar } from '../primitives/ProgressBar.tsx';
import { PageContext, useThemeLocation } from '../provider/context.ts';
import { overridable } from '../provider/overridable.tsx';
import { CrashBoundary } from './CrashBoundary.tsx';
import { DocPage } from './DocPage.tsx';
import { FailedPage } from './FailedPage.tsx';
import { Layout } from './Layout.tsx';
import { NotFound } from './NotFound.tsx';
import { SearchPage } from './SearchPage.tsx';
import { TagPage, TagsPage } from './TagPages.tsx';

export interface PageProps {
  /** Everything that is particular to the route. */
  page: PageData;
  /** The code that the page's content names, by id. */
  modules?: Record<string, ContentModule>;
  /** Set while the next page is on its way. A progress bar appears if that takes over 200 ms. */
  loading?: boolean;
  /** Set when the next page could not be loaded. The error and a Retry button take the article's place. */
  failure?: LoadFailureProps;
}

const LayoutPart = overridable('Layout', Layout);
const DocPagePart = overridable('DocPage', DocPage);
const NotFoundPart = overridable('NotFound', NotFound);
const contentParts = {
  Admonition: overridable('Admonition', Admonition),
  CodeBlock: overridable('CodeBlock', CodeBlock),
};

// A change of hash leaves the article as it is.
const PageBody = memo(function PageBody({ page, modules }: PageProps) {
  switch (page.kind) {
    case 'doc': {
      const content = <Content nodes={page.content} modules={modules} components={contentParts} />;
      if (page.hasOwnLayout) return content;
      const footer = page.afterContent && <Content nodes={page.afterContent} modules={modules} />;
      return (
        <DocPagePart page={page} footer={footer}>
          {content}
        </DocPagePart>
      );
    }
    case 'tags':
      return <TagsPage page={page} />;
    case 'tag':
      return <TagPage page={page} />;
    case 'search':
      return <SearchPage title={page.title} />;
    case 'notFound':
      return <NotFoundPart />;
  }
});

// `loading` changes right after a click. That must not render the navbar and the sidebar of the old page again.
const PageInLayout = memo(function PageInLayout({ page, modules, failure }: Omit<PageProps, 'loading'>) {
  const { pathname } = useThemeLocation();
  const doc = page.kind === 'doc' ? page : undefined;
  return (
    <PageContext value={page}>
      <LayoutPart sidebar={doc?.sidebar} docs={doc?.docs}>
        {failure ? (
          <FailedPage {...failure} />
        ) : (
          <CrashBoundary key={pathname} resetKey={page}>
            <PageBody page={page} modules={modules} />
          </CrashBoundary>
        )}
      </LayoutPart>
    </PageContext>
  );
});

/** The whole screen for any kind of page. Give it new props to navigate: the shell stays mounted. */
export function Page({ page, modules, loading = false, failure }: PageProps) {
  return (
    <CrashBoundary resetKey={page} standalone>
      <ProgressBar active={loading} />
      <PageInLayout page={page} modules={modules} failure={failure} />
    </CrashBoundary>
  );
}
