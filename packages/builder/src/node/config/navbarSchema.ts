import type { CustomNavbarItem, NavbarItem } from '@lectern/theme/model';
import { z } from 'zod';
import { fieldOf } from '../model/fieldOf.ts';
import { oneOf, patternSchema, unknownType } from './validate.ts';

const text = z.string().optional();

const common = { position: z.enum(['left', 'right']).optional(), className: text };

const linkFields = {
  ...common,
  label: text,
  html: text,
  to: text,
  href: text,
  target: text,
  activeBasePath: text,
  activeBaseRegex: patternSchema.optional(),
};

const docsFields = { ...common, label: text, docsPluginId: text };
const docsLinkFields = { ...docsFields, html: text, target: text };

const navbarItem: z.ZodType<NavbarItem> = oneOf((value) => {
  const type = fieldOf(value, 'type') ?? (fieldOf(value, 'items') ? 'dropdown' : 'default');
  if (typeof type === 'string' && type.startsWith('custom-')) return z.custom<CustomNavbarItem>();
  return schemas.get(String(type)) ?? unknownType([...schemas.keys(), 'custom-<name>']);
});

const extraItems = {
  dropdownItemsBefore: z.array(navbarItem).optional(),
  dropdownItemsAfter: z.array(navbarItem).optional(),
};

const link = z
  .strictObject({
    type: z.enum(['default', 'link']).optional(),
    ...linkFields,
    variant: z.enum(['filled', 'outlined']).optional(),
  })
  .refine((item) => (item.to ?? item.href) !== undefined, 'needs "to" or "href".')
  .refine((item) => (item.label ?? item.html) !== undefined, 'needs "label" or "html".');

const schemas = new Map<string, z.ZodType<NavbarItem>>(
  Object.entries({
    default: link,
    link,
    dropdown: z.strictObject({
      type: z.literal('dropdown').default('dropdown'),
      ...linkFields,
      items: z.array(navbarItem),
    }),
    localeDropdown: z.strictObject({ type: z.literal('localeDropdown'), ...common, ...extraItems }),
    search: z.strictObject({ type: z.literal('search'), ...common }),
    html: z.strictObject({ type: z.literal('html'), ...common, value: z.string() }),
    doc: z.strictObject({ type: z.literal('doc'), ...docsLinkFields, docId: z.string() }),
    docSidebar: z.strictObject({ type: z.literal('docSidebar'), ...docsLinkFields, sidebarId: z.string() }),
    docsVersion: z.strictObject({ type: z.literal('docsVersion'), ...docsLinkFields, to: text }),
    docsVersionDropdown: z.strictObject({
      type: z.literal('docsVersionDropdown'),
      ...docsFields,
      ...extraItems,
      versions: z.array(z.string()).optional(),
    }),
  }),
);

export const navbarSchema = z.strictObject({
  title: text,
  items: z.array(navbarItem).default([]),
  style: z.enum(['light', 'dark']).optional(),
  hideOnScroll: z.boolean().optional(),
});
