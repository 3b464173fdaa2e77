import type { ParsedFile } from '@lectern/theme/model';
import { validate, z, type PageSource } from '../../../toolkit.ts';
import type { BlogSettings } from '../options.ts';
import { routeNamer } from './routeNamer.ts';

export interface Tag {
  label: string;
  description?: string;
  route: string;
}

const text = z
  .string()
  .nullish()
  .transform((value) => value || undefined);
const fileSchema = z
  .record(z.string(), z.strictObject({ label: text, permalink: text, description: text }).nullable())
  .nullish();

/** Tags that differ only in case, or in a space for a hyphen, are one. */
const keyOf = (name: string) =>
  name
    .replace(/^\/|\/$/g, '')
    .toLowerCase()
    .replace(/\s+/g, '-');

/** The tags of one blog: those that its file describes, and those that posts bring. */
export class Tags {
  /** The route of the list of tags. */
  readonly route: string;
  private readonly known = new Map<string, Tag>();
  private readonly routeOf: ReturnType<typeof routeNamer>;

  constructor(file: ParsedFile | undefined, { route, routes }: BlogSettings) {
    this.route = route + routes.tags.slice(1);
    this.routeOf = routeNamer(this.route, 'tag');
    const described = file?.value && validate(fileSchema, { ...file, source: file.text }, 'The file of tags');
    for (const [key, given] of Object.entries(described || {})) {
      const { label = key.charAt(0).toUpperCase() + key.slice(1), permalink, description } = given ?? {};
      const tag = { label, description, route: this.routeOf(key, permalink) };
      this.known.set(keyOf(key), tag);
      if (permalink && !this.known.has(keyOf(permalink))) this.known.set(keyOf(permalink), tag);
    }
  }

  of({ frontMatter }: PageSource): Tag[] {
    const tags = (frontMatter.tags ?? []).map(({ label, permalink }) => {
      const key = keyOf(permalink ?? label);
      const tag = this.known.get(key) ?? { label, route: this.routeOf(label, permalink) };
      this.known.set(key, tag);
      return tag;
    });
    return [...new Set(tags)];
  }
}
