import { z } from 'zod';
import { listOf } from '../config/schema.ts';
import { fieldOf, oneOf } from '../config/validate.ts';

/** A key that is present but empty counts as absent. */
function optional<Output>(schema: z.ZodType<Output>) {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

const FLAG_WORDS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

const text = optional(z.string().trim());
const flag = optional(
  z.preprocess((value) => FLAG_WORDS.get(String(value).toLowerCase()) ?? value, z.boolean()),
);
const textOrNull = z.string().nullable().optional();

/** A number, in quotes or not. */
export function numeric(schema: z.ZodNumber) {
  return optional(
    z.preprocess(
      (value) => (typeof value === 'string' && !Number.isNaN(Number(value)) ? Number(value) : value),
      schema,
    ),
  );
}

const headingLevel = numeric(z.number().int().min(2).max(6));

const tag = oneOf<{ label: string; permalink?: string }>((value) =>
  fieldOf(value, 'label') === undefined
    ? z
        .string()
        .trim()
        .min(1)
        .transform((label) => ({ label }))
    : z.object({ label: z.string().min(1), permalink: z.string().optional() }),
);

/** `tags: cli, api` means two tags, and an empty item means none. */
function commaSeparated(value: unknown): unknown {
  if (typeof value === 'string') return value.split(',').filter((part) => part.trim());
  return Array.isArray(value) ? value.filter((item) => item !== null && item !== '') : value;
}

export const frontMatterSchema = z.looseObject({
  id: optional(z.string().regex(/^[^/]*$/, 'must not hold a slash. Use "slug" to move the page.')),
  title: text,
  slug: text,
  description: text,
  keywords: optional(z.preprocess(commaSeparated, listOf(z.string().trim()))),
  image: text,
  tags: optional(z.preprocess(commaSeparated, listOf(tag))),
  draft: flag,
  unlisted: flag,
  sidebar_label: text,
  sidebar_position: numeric(z.number()),
  sidebar_class_name: text,
  displayed_sidebar: textOrNull,
  hide_title: flag,
  hide_table_of_contents: flag,
  full_width: flag,
  toc_min_heading_level: headingLevel,
  toc_max_heading_level: headingLevel,
  pagination_label: text,
  pagination_prev: textOrNull,
  pagination_next: textOrNull,
  custom_edit_url: textOrNull,
  parse_number_prefixes: flag,
});

export type FrontMatter = z.output<typeof frontMatterSchema>;

export const TEXT_KEYS: ReadonlySet<string> = new Set([
  'id',
  'title',
  'slug',
  'description',
  'keywords',
  'tags',
  'label',
  'sidebar_label',
  'displayed_sidebar',
  'pagination_label',
  'pagination_prev',
  'pagination_next',
]);
