import type { ParsedFile } from '@lectern/theme/model';
import { z } from 'zod';
import { validate } from '../config/validate.ts';
import type { PageFrontMatter } from '../model/pluginHost.ts';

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

/** The tags of one tags page: those that a `tags.yml` describes, and those that only pages name. */
export class TagSet {
  private readonly known = new Map<string, Tag>();
  private readonly routeOf: (name: string, permalink?: string) => string;

  /** `routeOf` is called once for each tag. */
  constructor(routeOf: TagSet['routeOf']) {
    this.routeOf = routeOf;
  }

  /** Reads a `tags.yml`. If two files describe the same tag, the first wins. */
  describe(file: ParsedFile): void {
    const described = file.value && validate(fileSchema, { ...file, source: file.text }, 'The tags file');
    const earlier = new Set(this.known.keys());
    for (const [key, given] of Object.entries(described || {})) {
      if (earlier.has(keyOf(key))) continue;
      const { label = key.charAt(0).toUpperCase() + key.slice(1), permalink, description } = given ?? {};
      const tag = { label, description, route: this.routeOf(key, permalink) };
      this.known.set(keyOf(key), tag);
      if (permalink && !this.known.has(keyOf(permalink))) this.known.set(keyOf(permalink), tag);
    }
  }

  /** The tags that a page's front matter names. */
  of({ tags: written = [] }: Pick<PageFrontMatter, 'tags'>): Tag[] {
    const tags = written.map(({ label, permalink }) => {
      const key = keyOf(permalink ?? label);
      const tag = this.known.get(key) ?? { label, route: this.routeOf(label, permalink) };
      this.known.set(key, tag);
      return tag;
    });
    return [...new Set(tags)];
  }
}
