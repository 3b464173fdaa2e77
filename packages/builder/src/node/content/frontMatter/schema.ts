import type { SidebarBadge } from '@lectern/theme/model';
import { z } from 'zod';
import { listOf, oneOf } from '../../config/validate.ts';
import { fieldOf } from '../../model/fieldOf.ts';

const isBlank = (value: unknown) => typeof value === 'string' && value.trim() === '';

/** A key that is present but empty counts as absent. */
function optional<Output>(schema: z.ZodType<Output>) {
  return z.preprocess((value) => (value === null || isBlank(value) ? undefined : value), schema.optional());
}

const FLAG_WORDS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

/** The boolean that a value such as `true` or "no" means. Undefined for any other value. */
export const flagOf = (value: unknown) => FLAG_WORDS.get(String(value).trim().toLowerCase());

export const optionalText = optional(z.string().trim());
const flag = optional(z.preprocess((value) => flagOf(value) ?? value, z.boolean()));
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

const badgeLabel = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim(),
);

export const sidebarBadge = oneOf<string | SidebarBadge>((value) =>
  typeof value === 'object'
    ? z.strictObject({
        label: badgeLabel,
        tone: z.enum(['neutral', 'accent', 'success', 'warning', 'danger', 'special']).optional(),
      })
    : badgeLabel,
);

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
  id: optional(z.string().regex(/^[^/]*$/, 'must not contain a slash. Use "slug" to move the page.')),
  title: optionalText,
  slug: optionalText,
  description: optionalText,
  keywords: optional(z.preprocess(commaSeparated, listOf(z.string().trim()))),
  image: optionalText,
  tags: optional(z.preprocess(commaSeparated, listOf(tag))),
  draft: flag,
  unlisted: flag,
  sidebar_label: optionalText,
  sidebar_position: numeric(z.number()),
  sidebar_class_name: optionalText,
  // Sites may have used these two names for values of their own, which must not stop a build.
  sidebar_icon: optionalText.catch(undefined),
  sidebar_badge: optional(sidebarBadge).catch(undefined),
  displayed_sidebar: textOrNull,
  hide_title: flag,
  hide_table_of_contents: flag,
  full_width: flag,
  toc_min_heading_level: headingLevel,
  toc_max_heading_level: headingLevel,
  pagination_label: optionalText,
  pagination_prev: textOrNull,
  pagination_next: textOrNull,
  custom_edit_url: textOrNull,
  parse_number_prefixes: flag,
});

export type FrontMatter = z.output<typeof frontMatterSchema>;

/** The keys that have an effect. The last two are read without the schema. */
export const PAGE_KEYS = [...Object.keys(frontMatterSchema.shape), 'sidebar_custom_props', 'format'];

/** The keys that keep a page from the public. */
export const HIDING_KEYS = ['draft', 'unlisted'];

/** Under these keys, numbers and booleans are read as typed, so `title: 1.10` keeps its zero. */
export const TEXT_KEYS: ReadonlySet<string> = new Set([
  'id',
  'title',
  'slug',
  'description',
  'keywords',
  'tags',
  'label',
  'date',
  'sidebar_label',
  'sidebar_badge',
  'displayed_sidebar',
  'pagination_label',
  'pagination_prev',
  'pagination_next',
]);
