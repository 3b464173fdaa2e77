import { usePage, useSite, useThemeLocation } from '@lectern/theme';
import { withoutBase, type DocPageData, type PageLink, type TocEntry } from '@lectern/theme/model';
import { useMemo } from 'react';
import { DEFAULT_PLUGIN_ID } from '../core/plugins.ts';
import type { TocItem } from '../dataTypes.ts';

const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Docusaurus has each heading as HTML. */
export const tocItems = (toc: TocEntry[] = []): TocItem[] =>
  toc.map(({ id, text, level }) => ({ id, value: escaped(text), level }));

export const navLink = (link?: PageLink) => link && { title: link.label, permalink: link.href };
export const tagLinks = (tags: PageLink[] = []) =>
  tags.map(({ label, href }) => ({ label, permalink: href }));

export function useDocPage(): Partial<DocPageData> | undefined {
  const page = usePage();
  return page?.kind === 'doc' ? page : undefined;
}

/** The version that the page belongs to. Outside the docs, it is the latest. */
export function usePageVersion() {
  const place = useDocPage()?.docs;
  const pluginId = place?.area ?? DEFAULT_PLUGIN_ID;
  const versions = useSite().docs?.find(({ id }) => id === pluginId)?.versions ?? [];
  const version = versions.find(({ name, isLast }) => (place ? name === place.version : isLast));
  return { pluginId, versions, version, name: version?.name ?? 'current' };
}

export function useDoc() {
  const page = useDocPage();
  const { pathname } = useThemeLocation();
  const root = usePageVersion().version?.path ?? '/';
  return useMemo(() => {
    const frontMatter = page?.frontMatter ?? {};
    const metadata = {
      id: page?.docs?.docId,
      version: page?.docs?.version,
      title: page?.title,
      description: page?.description ?? '',
      permalink: pathname,
      slug: withoutBase(pathname, root.replace(/\/?$/, '/'))?.replace(/(?<=.)\/$/, ''),
      editUrl: page?.editUrl,
      sidebar: page?.sidebar?.name,
      tags: tagLinks(page?.tags),
      previous: navLink(page?.previous),
      next: navLink(page?.next),
      draft: frontMatter.draft === true,
      unlisted: frontMatter.unlisted === true,
      frontMatter,
    };
    return {
      metadata,
      frontMatter,
      toc: tocItems(page?.toc),
      assets: {},
      contentTitle: page?.titleId && page.title,
    };
  }, [page, pathname, root]);
}
