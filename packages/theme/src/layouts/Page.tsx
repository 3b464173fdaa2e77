import { memo } from 'react';
import { Content, type ContentModule } from '../content/index.ts';
import type { PageData } from '../model/index.ts';
import { useThemeLocation } from '../provider/context.ts';
import { DocPage } from './DocPage.tsx';
import { Layout } from './Layout.tsx';
import { NotFound } from './NotFound.tsx';
import { TagPage, TagsPage } from './TagPages.tsx';

export interface PageProps {
  /** Everything that is particular to the route. */
  page: PageData;
  /** The code that the page's content names, by id. */
  modules?: Record<string, ContentModule>;
}

// A change of hash leaves the article as it is.
const PageBody = memo(function PageBody({ page, modules }: PageProps) {
  switch (page.kind) {
    case 'doc':
      return (
        <DocPage page={page}>
          <Content nodes={page.content} modules={modules} />
        </DocPage>
      );
    case 'tags':
      return <TagsPage page={page} />;
    case 'tag':
      return <TagPage page={page} />;
    case 'notFound':
      return <NotFound />;
  }
});

/** The whole screen for any kind of page. Give it new props to navigate: the shell stays mounted. */
export function Page({ page, modules }: PageProps) {
  const { pathname } = useThemeLocation();
  const doc = page.kind === 'doc' ? page : undefined;
  return (
    <Layout sidebar={doc?.sidebar} docs={doc?.docs}>
      <PageBody key={pathname} page={page} modules={modules} />
    </Layout>
  );
}
