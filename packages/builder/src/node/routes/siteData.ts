import {
  isExternal,
  withBase,
  type FooterLink,
  type Logo,
  type NavbarItem,
  type SiteData,
} from '@lectern/theme/model';
import type { Linker } from '../links/linker.ts';
import type { Setup } from '../model/config.ts';
import type { Problem } from '../model/problem.ts';
import { suggest } from '../model/suggest.ts';
import type { DocsArea } from './docsArea.ts';
import { versionData } from './versionData.ts';

/** In px. A logo's file is often drawn far larger than it is meant to be shown. */
const TALLEST_LOGO = 32;

function fitLogo({ width, height }: { width: number; height: number }) {
  const scale = Math.min(1, TALLEST_LOGO / height);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

/** What every page shares, with each link in the navbar, footer and announcement bar checked and made final. */
export function resolveSiteData(
  { config, locale }: Setup,
  areas: DocsArea[],
  links: Linker,
  problems: Problem[],
): SiteData {
  const { placeOf } = config;
  const { base } = locale;
  const rawLinks = links.forRawHtml();
  /** The ids of the pages that navbar items name. */
  const namedDocs = new Set<string>();

  const link = (key: string, href: string | undefined) =>
    href === undefined ? undefined : links.link(href, placeOf(key, href));

  function html(key: string, markup: string): string;
  function html(key: string, markup: string | undefined): string | undefined;
  function html(key: string, markup: string | undefined) {
    return markup?.replace(/(?<=\s(href|src)=["'])\/[^"']*/g, (url, name: string) =>
      name === 'src' ? rawLinks.file(url, placeOf(key, url)).url : rawLinks.link(url, placeOf(key, url)),
    );
  }

  function logo(key: string, given: Logo | undefined): Logo | undefined {
    if (!given) return undefined;
    const file = (src: string) => links.fileInConfig(key, src);
    const { url, size } = file(given.src);
    const ownSize = (given.width ?? given.height) ? undefined : size && fitLogo(size);
    return {
      ...ownSize,
      ...given,
      src: url,
      srcDark: given.srcDark && file(given.srcDark).url,
      href: link(key, given.href),
    };
  }

  const footerLink = (item: FooterLink): FooterLink => ({
    ...item,
    to: link('footer', item.to),
    href: link('footer', item.href),
    html: html('footer', item.html),
  });

  /** Whether a name that a navbar item gives is among the valid ones. */
  function exists(what: string, name: string, names: string[]): boolean {
    if (names.includes(name)) return true;
    const advice = suggest(
      name,
      names,
      names.length > 10 ? 'Check the name.' : `The valid ones are: ${names.join(', ')}.`,
    );
    problems.push({
      ...placeOf('navbar', name),
      kind: 'brokenLink',
      message: `The navbar names the ${what} "${name}", which does not exist. ${advice}`,
    });
    return false;
  }

  function navbarItem(item: NavbarItem): NavbarItem[] {
    switch (item.type) {
      case undefined:
      case 'default':
      case 'link':
      case 'dropdown': {
        const { activeBasePath } = item;
        const linked = {
          ...item,
          to: link('navbar', item.to),
          href: link('navbar', item.href),
          activeBasePath:
            activeBasePath && !isExternal(activeBasePath)
              ? withBase(activeBasePath.replace(/^\/?/, '/'), base)
              : undefined,
        };
        return [linked.type === 'dropdown' ? { ...linked, items: linked.items.flatMap(navbarItem) } : linked];
      }
      case 'docsVersion':
        return [{ ...item, to: link('navbar', item.to) }];
      case 'docsVersionDropdown':
      case 'localeDropdown':
        return [
          {
            ...item,
            dropdownItemsBefore: item.dropdownItemsBefore?.flatMap(navbarItem),
            dropdownItemsAfter: item.dropdownItemsAfter?.flatMap(navbarItem),
          },
        ];
      case 'html':
        return [{ ...item, value: html('navbar', item.value) }];
      case 'doc':
      case 'docSidebar': {
        const areaId = item.docsPluginId ?? areas[0]?.area.id ?? '';
        const versions = areas.filter(({ area }) => area.id === areaId);
        const areaIds = areas.map(({ area }) => area.id);
        if (!exists('docs area', areaId, areaIds)) return [];
        if (item.type === 'docSidebar') {
          const sidebarNames = versions.flatMap(({ sidebars }) => [...sidebars.keys()]);
          return exists('sidebar', item.sidebarId, sidebarNames) ? [item] : [];
        }
        namedDocs.add(item.docId);
        const docIds = versions.flatMap(({ docs }) => [...docs.keys()]);
        return exists('page', item.docId, docIds) ? [item] : [];
      }
      default:
        return [item];
    }
  }

  const { navbar, footer, announcementBar } = config;
  const footerLinks = footer?.links ?? [];
  const columns = footerLinks
    .filter((entry) => 'items' in entry)
    .map((column) => ({ ...column, items: column.items.map(footerLink) }));
  return {
    title: locale.title,
    titleDelimiter: config.titleDelimiter,
    base,
    logo: logo('logo', config.logo),
    navbar: { ...navbar, items: navbar.items.flatMap(navbarItem) },
    footer: footer && {
      ...footer,
      links:
        columns.length > 0
          ? columns
          : footerLinks.flatMap((entry) => ('items' in entry ? [] : footerLink(entry))),
      logo: logo('footer', footer.logo),
      copyright: html('footer', footer.copyright),
    },
    announcementBar: announcementBar && {
      ...announcementBar,
      content: html('announcementBar', announcementBar.content),
    },
    colorMode: config.colorMode,
    assistants: config.assistants,
    docs: areas
      .filter(({ area }) => area.version.isLast)
      .map(({ area, versions }) => ({
        id: area.id,
        versions: versions.map((version) => versionData(version, namedDocs, locale)),
      })),
  };
}
