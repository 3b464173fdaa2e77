import { posix } from 'node:path';
import { normalizeRoute } from '@lectern/theme/model';
import type { PageSource, SiteHost } from '../../../toolkit.ts';
import type { Author, Authors } from './Authors.ts';
import { dateAt, parseDate, type PostDate } from './dates.ts';
import { fileDate } from './fileDate.ts';
import { parseFileName } from './fileName.ts';
import type { Tag, Tags } from './Tags.ts';

interface Dated {
  source: PageSource;
  date: PostDate;
}

export interface Post extends Dated {
  route: string;
  title: string;
  /** As written, or else the start of the first paragraph. */
  description?: string;
  authors: Author[];
  tags: Tag[];
  isListed: boolean;
}

const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** Of two posts with one date, the `last` name is the newer by default, so that `v1.10` follows `v1.9`. */
export const oldestFirst = (newer: 'first' | 'last') => (a: Dated, b: Dated) =>
  a.date.time - b.date.time || naturally(a.source.path, b.source.path) * (newer === 'last' ? 1 : -1);

/** The date is that of the front matter, or else that in the file's or its folder's name. */
export function datePost(source: PageSource, site: SiteHost): Dated {
  const stated = source.frontMatter.date || undefined;
  const written = stated === undefined ? parseFileName(source.path).date : String(stated);
  const date = written === undefined ? undefined : parseDate(written);
  if (date) return { source, date };
  const guessed = dateAt(fileDate(source.file));
  const place = source.placeOf('date');
  site.report(
    written === undefined
      ? {
          ...place,
          kind: 'warning',
          message: `This post has no date, so it gets the date of its file, which may differ on another machine. Add "date: ${guessed.day}" to its front matter.`,
        }
      : {
          ...place,
          message: `"${written}"${stated === undefined ? " in the post's path" : ''} cannot be read as a date. Write the year, the month and the day, as in "2024-05-31" or "2024-05-31T14:30+02:00".`,
        },
  );
  return { source, date: guessed };
}

export function readPost({ source, date }: Dated, blogRoute: string, authors: Authors, tags: Tags): Post {
  const { frontMatter } = source;
  const { name, slug } = parseFileName(source.path);
  return {
    source,
    date,
    route: normalizeRoute(blogRoute + posix.join('/', frontMatter.slug ?? slug).normalize()),
    title: frontMatter.title || source.heading || name,
    description: frontMatter.description ?? source.excerpt,
    authors: authors.of(source),
    tags: tags.of(frontMatter),
    isListed: !frontMatter.unlisted,
  };
}
