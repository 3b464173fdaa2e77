import { defaultLabels, type FooterColumn, type FooterLink } from '@lectern/theme/model';
import type { Pluggable } from 'unified';
import { z } from 'zod';
import { pluginSchema } from '../hooks/pluginSchema.ts';
import type { Variables } from '../model/configParts.ts';
import type { CoreConfig } from '../model/coreConfig.ts';
import { BASE_RULE, isPlainPath, withSlashes } from '../model/folderPath.ts';
import { accentSchema } from './accentSchema.ts';
import { isLanguageTag } from './locales.ts';
import { navbarSchema } from './navbarSchema.ts';
import { fieldOf, listOf, oneOf } from './validate.ts';

const text = z.string().optional();
const flag = z.boolean().optional();

const folderPath = z.string().refine(isPlainPath, BASE_RULE).transform(withSlashes);

const origin = z
  .string()
  .regex(
    /^https?:\/\/[^/?#\s]+\/?$/,
    'must be an origin, such as "https://docs.example.com". A path belongs in "base".',
  )
  .transform((url) => url.replace(/\/$/, ''));

const variables: z.ZodType<Variables> = z.record(
  z.string(),
  oneOf<Variables[string]>((value) => {
    if (typeof value === 'object') return variables;
    return typeof value === 'number' ? z.number() : z.string();
  }),
);

const logo = z.strictObject({
  src: z.string(),
  srcDark: text,
  alt: text,
  width: z.number().optional(),
  height: z.number().optional(),
  href: text,
});

const footerLink = z
  .strictObject({ label: text, to: text, href: text, html: text })
  .refine(
    (link) => link.html ?? (link.label && (link.to ?? link.href)),
    'needs "label" with "to" or "href", or else "html".',
  );

const footer = z.strictObject({
  style: z.enum(['light', 'dark']).optional(),
  links: oneOf<FooterLink[] | FooterColumn[]>((links) =>
    Array.isArray(links) && links.some((link) => fieldOf(link, 'items'))
      ? z.array(z.strictObject({ title: text, items: z.array(footerLink) }))
      : z.array(footerLink),
  ).optional(),
  logo: logo.optional(),
  copyright: text,
});

const docsArea = z.strictObject({
  id: text,
  path: text,
  route: folderPath.optional(),
  sidebars: oneOf<string | false>((value) => (value === false ? z.literal(false) : z.string())).optional(),
  lastVersion: text,
  includeCurrentVersion: flag,
  onlyIncludeVersions: z.array(z.string()).optional(),
  versions: z.record(z.string(), z.strictObject({ label: text, path: folderPath.optional() })).optional(),
  editUrl: z.url('must be a URL, such as "https://github.com/acme/docs/edit/main/".').optional(),
});

const labels = z.strictObject(Object.fromEntries(Object.keys(defaultLabels).map((key) => [key, text])));

const languageTag = z.string().refine(isLanguageTag, 'must be a language tag, such as "en" or "pt-BR".');

const locale = z
  .strictObject({
    code: z.string().regex(/^[\w-]+$/, 'must be letters, digits and hyphens, such as "pt-BR".'),
    lang: languageTag.optional(),
    label: text,
    direction: z.enum(['ltr', 'rtl']).optional(),
    labels: labels.optional(),
    translations: z.record(z.string(), z.string()).optional(),
  })
  .refine(
    ({ code, lang }) => lang ?? isLanguageTag(code),
    'needs "lang", because its code is not a language tag.',
  );

const markdownPlugins = z
  .array(
    z.custom<Pluggable>(
      (entry) => ['function', 'object'].includes(typeof [entry].flat()[0]),
      'must be an imported plugin, or [plugin, options].',
    ),
  )
  .default([]);

const headTag = z.strictObject({
  tag: z.enum(['meta', 'link', 'script', 'style']),
  attributes: z
    .record(z.string().regex(/^[\w:-]+$/), z.union([z.string(), z.number(), z.boolean()]))
    .optional(),
  content: text,
});

export const configSchema = z.strictObject({
  title: z.string().default('Documentation'),
  description: text,
  url: origin.optional(),
  base: folderPath.default('/'),
  lang: languageTag.default('en'),
  logo: logo.optional(),
  favicon: text,
  socialImage: text,
  accent: accentSchema.optional(),
  fonts: z.enum(['inter', 'system']).default('inter'),
  customCss: listOf(z.string()).default([]),
  variables: variables.default({}),
  docs: listOf(docsArea).default([{}]),
  pages: text,
  staticFolders: listOf(z.string().min(1)).default(['static']),
  locales: z
    .array(locale)
    .refine((all) => new Set(all.map(({ code }) => code)).size === all.length, 'must not repeat a code.')
    .default([]),
  navbar: navbarSchema.default({ items: [] }),
  footer: footer.optional(),
  announcementBar: z
    .strictObject({
      id: z.string(),
      content: z.string(),
      backgroundColor: text,
      textColor: text,
      isCloseable: flag,
    })
    .optional(),
  colorMode: z
    .strictObject({
      defaultMode: z.enum(['light', 'dark']).optional(),
      respectPrefersColorScheme: flag,
      disableSwitch: flag,
    })
    .optional(),
  labels: labels.default({}),
  theme: text,
  analytics: z
    .strictObject({
      gtag: z.string().regex(/^[A-Z]+-[A-Z\d-]+$/, 'must be a Google tag id, such as "G-XXXXXXXXXX".'),
    })
    .optional(),
  redirects: z.array(z.strictObject({ from: listOf(z.string().min(1)), to: z.string().min(1) })).default([]),
  plugins: z.array(pluginSchema).default([]),
  brokenLinks: z.enum(['error', 'warn']).default('error'),
  brokenAnchors: z.enum(['error', 'warn']).optional(),
  components: text,
  markdown: z
    .strictObject({
      format: z.enum(['mdx', 'md', 'detect']).optional(),
      remarkPlugins: markdownPlugins,
      rehypePlugins: markdownPlugins,
      math: flag,
    })
    .prefault({}),
  head: z.array(headTag).default([]),
} satisfies Record<keyof CoreConfig, z.ZodType>);
