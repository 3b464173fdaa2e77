import type {
  AdmonitionProps,
  BreadcrumbsProps,
  CodeBlockProps,
  DocPageProps,
  EditLinkProps,
  PaginationProps,
  TableOfContentsProps,
} from '@lectern/theme';
import type { ComponentType, ReactNode } from 'react';
import { navLink, tocItems, useDoc } from '../docs/useDoc.ts';
import { textIn, textOfHtml } from '../theme/plainText.ts';
import { paginationProps, tocEntries, type TocProps } from '../theme/navigation.tsx';
import type { Placing } from './stack.tsx';

type Body = Placing<{ children?: ReactNode }>;

/** The component lies inside the part, around its children. */
export const Content = ({ props, next, show }: Body) =>
  next({ ...props, children: show({ children: props.children }, ({ children }) => children) });

/** The component follows the part's children. The theme draws what its original stands for. */
export const AfterContent = ({ props, next, show }: Body) =>
  next({
    ...props,
    children: (
      <>
        {props.children}
        {show({}, () => null)}
      </>
    ),
  });

/** Docusaurus passes a page as a component that has its data as properties. */
export const contentOf = <Data extends object>(children: ReactNode, data: Data) =>
  Object.assign(() => children, data);

export function Item({ props, next, show }: Body) {
  return show({ content: contentOf(props.children, useDoc()) }, () => next(props));
}

type Page = DocPageProps['page'];
type PagePlace = ComponentType<Placing<DocPageProps>>;

const only = (applies: (page: Page) => unknown, Place: PagePlace) => (placing: Placing<DocPageProps>) =>
  applies(placing.props.page) ? <Place {...placing} /> : placing.next(placing.props);

export const inDocs = (Place: PagePlace) => only(({ docs }) => docs, Place);
export const inDoc = (Place: PagePlace) => only(({ docs }) => docs?.docId, Place);
export const inMarkdown = (Place: PagePlace) =>
  only(({ docs, markdownUrl }) => (docs ? docs.docId : markdownUrl), Place);
export const inMarkdownPage = (Place: PagePlace) =>
  only(({ docs, markdownUrl }) => !docs && markdownUrl, Place);

// The class places the part in the page's grid, so it goes around all that the component draws.
function Toc({ props: { className, ...props }, next, show }: Placing<TableOfContentsProps>) {
  if (props.entries.length === 0) return null;
  const own = { toc: tocItems(props.entries) };
  return (
    <div className={className}>
      {show<TocProps>(own, (passed) => next({ ...props, entries: tocEntries({ ...own, ...passed }) }))}
    </div>
  );
}

export const DesktopToc = (placing: Placing<TableOfContentsProps>) =>
  placing.props.variant === 'disclosure' ? placing.next(placing.props) : <Toc {...placing} />;
export const MobileToc = (placing: Placing<TableOfContentsProps>) =>
  placing.props.variant === 'disclosure' ? <Toc {...placing} /> : placing.next(placing.props);

export const Breadcrumbs = ({ props: { className, ...props }, next, show }: Placing<BreadcrumbsProps>) => (
  <div className={className} style={{ flex: 1 }}>
    {show({}, () => next(props))}
  </div>
);

export const Paginator = ({ props, next, show }: Placing<PaginationProps>) =>
  show({ previous: navLink(props.previous), next: navLink(props.next) }, (passed) =>
    next({ ...props, ...paginationProps(passed) }),
  );

export const EditLink = ({ props, next, show }: Placing<EditLinkProps>) =>
  show({ editUrl: props.href }, ({ editUrl = props.href }) => next({ href: editUrl }));

export const Admonition = ({ props, next, show }: Placing<AdmonitionProps>) => show(props, next);

export function CodeBlock({ props, next, show }: Placing<CodeBlockProps>) {
  const { language, title, lines, showLineNumbers } = props;
  const code = lines ? `${textOfHtml(lines.join('\n'))}\n` : textIn(props.children);
  const own = {
    language,
    title,
    showLineNumbers,
    className: language && `language-${language}`,
    children: code,
  };
  // The colours were worked out for the text as it was.
  return show(own, (passed) =>
    next({ ...props, ...passed, lines: passed.children === code ? lines : undefined }),
  );
}
