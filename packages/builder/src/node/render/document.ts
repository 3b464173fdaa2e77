import { baseUrlScript, bootScript, colorModeChoice, decodePath, inlineJson } from '@lectern/theme/model';
import { BOOT_ID, ROOT_ID, type BootData } from '../../client/protocol.ts';
import type { EntryFiles } from '../bundle/browserBundle.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { escapeHtml } from '../model/escape.ts';
import type { LoadedPage } from '../model/page.ts';
import type { Site } from '../model/site.ts';
import { absoluteUrl } from '../model/urls.ts';
import { analyticsTags } from './analytics.ts';
import { headTagsHtml, mergeTags } from './headTags.ts';

interface DocumentParts {
  loaded: LoadedPage;
  tabTitle: string;
  boot: BootData;
  /** The shell's and those of the page's modules. */
  entries: EntryFiles[];
  /** What the page itself adds to the head. */
  tags: string[];
  body: string;
}

const meta = (attribute: 'name' | 'property', name: string, content: string | undefined) =>
  content ? `<meta ${attribute}="${name}" content="${escapeHtml(content)}">` : '';

const link = (rel: string, href: string | undefined, more = '') =>
  href ? `<link rel="${rel}" href="${escapeHtml(href)}"${more}>` : '';

export function documentStart({ config: { colorMode }, locale }: Site): string {
  const { lang } = locale;
  const direction = locale.direction === 'rtl' ? ' dir="rtl"' : '';
  // Without JavaScript or this attribute, the device decides.
  const choice = colorModeChoice(null, colorMode);
  const mode = choice === 'system' ? '' : ` data-theme="${choice}"`;
  return `<!doctype html><html lang="${escapeHtml(lang)}"${direction}${mode}><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`;
}

/** The not-found page is served at any URL, so it cannot use its URL to check the base path. */
function firstScript({ data, labels, config }: Site, { data: page, route }: LoadedPage): string {
  const boot = bootScript(data, config.formerStorageKeys);
  if (page.kind === 'notFound') return `<script>${boot}</script>`;
  return `<script data-route="${escapeHtml(route)}">${boot};${baseUrlScript(decodePath(data.base), labels.wrongBaseUrl)}</script>`;
}

/**
 * Holds tags back until the styles have arrived, which is when a browser runs an inline script that follows them.
 * The page reads well without its scripts, and on a slow line they would take half of the styles' bandwidth.
 */
const afterStyles = (tags: string[]) =>
  `<template>${tags.join('')}</template><script>document.head.append(document.importNode(document.currentScript.previousElementSibling.content,true))</script>`;

/** The same page in each language. */
function alternates(site: Site, pathname: string): string[] {
  const { i18n, base } = site.locale;
  const [first, ...others] = i18n?.locales ?? [];
  if (!first || others.length === 0) return [];
  return [first, ...others, { ...first, code: 'x-default' }].map((locale) =>
    link(
      'alternate',
      absoluteUrl(locale.base + pathname.slice(base.length), site.config.url),
      ` hreflang="${escapeHtml(locale.code)}"`,
    ),
  );
}

/** The tags for search engines and link previews. */
function describe(
  site: Site,
  { data: page, tabTitle, image = site.socialImage, keywords, unlisted }: LoadedPage,
  pathname: string,
): string[] {
  if (page.kind === 'notFound') return [meta('name', 'robots', 'noindex')];
  const url = absoluteUrl(pathname, site.config.url);
  const description = page.description ?? site.config.description;
  return [
    meta('name', 'description', description),
    meta('name', 'keywords', keywords?.join(', ')),
    meta('name', 'robots', unlisted ? 'noindex' : undefined),
    link('canonical', url),
    ...alternates(site, pathname),
    link('alternate', page.kind === 'doc' ? page.markdownUrl : undefined, ' type="text/markdown"'),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:site_name', site.locale.title),
    meta('property', 'og:title', tabTitle ?? page.title),
    meta('property', 'og:description', description),
    meta('property', 'og:url', url),
    meta('property', 'og:image', image && absoluteUrl(image, site.config.url)),
    meta('name', 'twitter:card', image ? 'summary_large_image' : 'summary'),
  ];
}

export function htmlDocument(
  site: Site,
  bundle: Bundle,
  { loaded, tabTitle, boot, entries, tags, body }: DocumentParts,
): string {
  const styles = new Set([...(loaded.baseStyles ?? []), ...entries.flatMap((entry) => entry.styles)]);
  const preloads = new Set(entries.flatMap(({ script, imports }) => [script, ...imports]));
  preloads.delete(bundle.shell.script);
  const hydration = [
    `<script type="module" src="${escapeHtml(bundle.shell.script)}" fetchpriority="low"></script>`,
    ...[...preloads].map((href) => link('modulepreload', href, ' fetchpriority="low"')),
    link('preload', boot.dataUrl, ' as="fetch" crossorigin fetchpriority="low"'),
  ];
  return [
    documentStart(site),
    `<title>${escapeHtml(tabTitle)}</title>`,
    firstScript(site, loaded),
    ...[...styles].map((href) => link('stylesheet', href)),
    site.config.brand.css ? `<style>${site.config.brand.css}</style>` : '',
    site.config.code?.css ? `<style>${site.config.code.css}</style>` : '',
    link('preload', bundle.mainFont, ' as="font" type="font/woff2" crossorigin'),
    // Without an icon, browsers ask for /favicon.ico and log its absence.
    link('icon', site.favicon ?? 'data:,'),
    ...mergeTags(
      describe(site, loaded, boot.pathname),
      headTagsHtml(site.config.head, site.locale.base),
      headTagsHtml(loaded.head, site.locale.base),
      tags,
    ),
    analyticsTags(site),
    `</head><body><div id="${ROOT_ID}">${body}</div>`,
    `<script type="application/json" id="${BOOT_ID}">${inlineJson(boot)}</script>`,
    afterStyles(hydration),
    '</body></html>\n',
  ].join('');
}
