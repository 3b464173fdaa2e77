import type { DetailsProps, HeadingProps } from '@lectern/theme';
import type { ElementType } from 'react';
import { pageTagOf } from './pageTags.ts';

/** A site's `MDXComponents` by the tags of a compiled page. `keys` are those that it has replaced. */
export function ownTags(all: Record<string, ElementType>, keys: string[]): Map<string, ElementType> {
  function Heading({ level, ...props }: HeadingProps) {
    const Tag = all[`h${level}`] ?? (`h${level}` as const);
    return <Tag {...props} />;
  }

  function Details({ summary, children, ...props }: DetailsProps) {
    const Tag = all.details ?? 'details';
    return (
      <Tag {...props}>
        {summary && <summary>{summary}</summary>}
        {children}
      </Tag>
    );
  }

  const adapted: Record<string, ElementType> = { Heading, Details };
  return new Map(keys.map((key) => [pageTagOf(key), adapted[pageTagOf(key)] ?? all[key] ?? 'div']));
}
