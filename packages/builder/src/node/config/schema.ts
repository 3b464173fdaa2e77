import { defaultLabels, type FooterColumn, type FooterLink } from '@lectern/theme/model';
import type { Pluggable } from 'unified';
import { z } from 'zod';
import { pluginSchema } from '../hooks/pluginSchema.ts';
import type { PagesConfig, Variables } from '../model/configParts.ts';
import type { CoreConfig } from '../model/coreConfig.ts';
import { fieldOf } from '../model/fieldOf.ts';
import { BASE_RULE, isPlainPath, withSlashes } from '../model/folderPath.ts';
import type { SidebarGenerator } from '../model/sidebars.ts';
import { assistantsSchema } from './assistantsSchema.ts';
import { brandShape } from './brandSchema.ts';
import { codeSchema } from './codeSchema.ts';
import { folderOptionsShape } from './folderOptionsShape.ts';
import { labelsSchema } from './labelsSchema.ts';
import { isLanguageTag } from './locales.ts';
import { navbarSchema } from './navbarSchema.ts';
import { listOf, oneOf } from './validate.ts';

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

const fileOrOff = oneOf<string | false>((value) => (value === false ? z.literal(false) : z.string()));

const version = z.strictObject({
  label: text,
  path: folderPath.optional(),
  banner: z.enum(['none', 'unreleased', 'unmaintained']).optional(),
  noIndex: flag,
});

const pages = oneOf<PagesConfig>((value) =>
  typeof value === 'object'
    ? z.strictObject({ path: z.string(), route: folderPath.optional(), ...folderOptionsShape })
    : z.string().transform((path) => ({ path })),
);

const docsArea = z.strictObject({
  id: text,
  path: text,
  route: folderPath.optional(),
  sidebars: fileOrOff.nullish(),
  lastVersion: text,
  includeCurrentVersion: flag,
  onlyIncludeVersions: z.array(z.string()).optional(),
  versions: z.record(z.string(), version).optional(),
  ...folderOptionsShape,
  generateSidebar: z
    .custom<SidebarGenerator>((value) => typeof value === 'function', 'must be a function.')
    .optional(),
  collapsible: flag,
  collapsed: flag,
  breadcrumbs: flag,
  tagsFile: fileOrOff.optional(),
  tagsRoute: folderPath.optional(),
});

const labels = labelsSchema(defaultLabels);

const languageTag = z.string().refine(isLanguageTag, 'must be a language tag, such as "en" or "pt-BR".');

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

const announcementBar = z
  .strictObject({
    id: z.string(),
    content: z.string(),
    backgroundColor: text,
    textColor: text,
    isCloseable: flag,
  })
  .optional();

const locale = z
  .strictObject({
    code: z.string().regex(/^[\w-]+$/, 'must be letters, digits and hyphens, such as "pt-BR".'),
    lang: languageTag.optional(),
    label: text,
    direction: z.enum(['ltr', 'rtl']).optional(),
    labels: labels.optional(),
    title: text,
    description: text,
    navbar: navbarSchema.optional(),
    footer: footer.optional(),
    announcementBar,
    head: z.array(headTag).optional(),
    translations: z.record(z.string(), z.string()).optional(),
  })
  .refine(
    ({ code, lang }) => lang ?? isLanguageTag(code),
    'needs "lang", because its code is not a language tag.',
  );

const headingLevel = z.int().min(2).max(6).optional();

const tableOfContents = z
  .strictObject({ minLevel: headingLevel, maxLevel: headingLevel })
  .refine(
    ({ minLevel = 2, maxLevel = 6 }) => minLevel <= maxLevel,
    'must not have "minLevel" above "maxLevel".',
  );

const formerStorageKeys = z.strictObject({
  colorMode: z.array(z.string().min(1)).optional(),
  tabs: z
    .array(
      z.string().regex(/^(?!(.*\{group\}){2}).*\{group\}/, 'must contain {group} once, as in "tab.{group}".'),
    )
    .optional(),
});

export const configSchema = z.strictObject({
  title: z.string().default('Documentation'),
  titleDelimiter: text,
  description: text,
  url: origin.optional(),
  base: folderPath.default('/'),
  trailingSlash: flag,
  lang: languageTag.default('en'),
  logo: logo.optional(),
  favicon: text,
  socialImage: text,
  ...brandShape,
  customCss: listOf(z.string()).default([]),
  variables: variables.default({}),
  docs: listOf(docsArea).default([{}]),
  pages: pages.optional(),
  staticFolders: listOf(z.string().min(1)).default(['static']),
  locales: z
    .array(locale)
    .refine((all) => new Set(all.map(({ code }) => code)).size === all.length, 'must not repeat a code.')
    .default([]),
  navbar: navbarSchema.default({ items: [] }),
  footer: footer.optional(),
  announcementBar,
  colorMode: z
    .strictObject({
      defaultMode: z.enum(['light', 'dark']).optional(),
      respectPrefersColorScheme: flag,
      disableSwitch: flag,
    })
    .optional(),
  formerStorageKeys: formerStorageKeys.optional(),
  tableOfContents: tableOfContents.optional(),
  code: codeSchema.optional(),
  imageZoom: flag,
  feedback: z
    .strictObject({
      endpoint: z.string().regex(/^(https?:\/\/|\/)/, 'must be a full URL, or a path that starts with "/".'),
    })
    .optional(),
  assistants: assistantsSchema.optional(),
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
  duplicateRoutes: z.enum(['error', 'warn', 'ignore']).default('error'),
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
