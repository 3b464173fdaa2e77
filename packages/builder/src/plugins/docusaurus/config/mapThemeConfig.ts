import { fieldOf } from '../../../toolkit.ts';
import { mapPrism } from './mapPrism.ts';
import { mapSearch } from './mapSearch.ts';
import type { Omissions } from './Omissions.ts';
import type { Settings } from './Settings.ts';

const LINK_KEYS = ['label', 'html', 'to', 'href', 'target', 'activeBasePath', 'activeBaseRegex'];
const DOCS_LINK_KEYS = ['label', 'html', 'target', 'docsPluginId'];
const EXTRA_LISTS = ['dropdownItemsBefore', 'dropdownItemsAfter'];

/** What each type of navbar item reads. Docusaurus allows any other key too, so those only get a notice. */
const NAVBAR_KEYS = new Map([
  ['dropdown', [...LINK_KEYS, 'items']],
  ['doc', [...DOCS_LINK_KEYS, 'docId']],
  ['docSidebar', [...DOCS_LINK_KEYS, 'sidebarId']],
  ['docsVersion', [...DOCS_LINK_KEYS, 'to']],
  ['docsVersionDropdown', ['label', 'docsPluginId', 'versions', ...EXTRA_LISTS]],
  ['localeDropdown', EXTRA_LISTS],
  ['html', ['value']],
  ['search', []],
]);

/** Docusaurus reads `docs/intro` in its config from the site's root. */
export const fromRoot = (path: unknown) =>
  typeof path === 'string' && !/^([a-z][a-z\d+.-]*:|[/#])/i.test(path) ? `/${path}` : path;

function logo(owner: Settings): Record<string, unknown> | undefined {
  const given = owner.part('logo');
  if (given.keys.length === 0) return undefined;
  const [width, height] = ['width', 'height'].map(
    (key) => Number.parseFloat(String(given.get(key))) || undefined,
  );
  return {
    src: fromRoot(given.get('src')),
    srcDark: fromRoot(given.get('srcDark')),
    width,
    height,
    ...given.pick('alt', 'href'),
  };
}

/** The navbar, footer and the like as Lectern's config has them. */
export function mapThemeConfig(
  theme: Settings,
  omissions: Omissions,
  isStyled: (className: string) => boolean,
  customTypes: string[],
): Record<string, unknown> {
  function link(item: Settings, keys: string[]): Record<string, unknown> {
    const fields = item.ignore('exact', 'prependBaseUrlToHref', 'dropdownActiveClassDisabled').pick(...keys);
    if (fields.to !== undefined) fields.to = fromRoot(fields.to);
    return fields;
  }

  function navbarItems(owner: Settings, key: string): Record<string, unknown>[] {
    return owner.list(key).flatMap((value) => {
      const item = owner.adopt(value, key);
      const type = String(fieldOf(value, 'type') ?? (fieldOf(value, 'items') ? 'dropdown' : 'default'));
      if (type.startsWith('custom-')) {
        const given = item.pick(...item.keys);
        if (customTypes.includes(type)) return [given];
        omissions.inConfig(`The navbar item "${type}"`, type);
        return [];
      }
      const fields = link(item, ['type', 'position', 'className', ...(NAVBAR_KEYS.get(type) ?? LINK_KEYS)]);
      for (const list of ['items', ...EXTRA_LISTS]) {
        if (fields[list]) fields[list] = navbarItems(item, list);
      }
      const { versions } = fields;
      if (versions && !Array.isArray(versions)) fields.versions = Object.keys(versions);
      if (fields.type === undefined && fields.html === undefined && !fields.label) {
        fields.label =
          item.text('aria-label') ??
          item.text('title') ??
          URL.parse(String(fields.href))?.hostname ??
          fields.to ??
          fields.href;
        // The site's CSS draws an icon in the empty link. Where it cannot, the name is shown.
        if (isStyled(item.text('className') ?? '')) fields.html = '';
      }
      return [fields];
    });
  }

  function footerLinks(owner: Settings, key: string): Record<string, unknown>[] {
    return owner.list(key).map((value) => {
      const item = owner.adopt(value, key);
      return item.keys.includes('items') || (item.keys.includes('title') && key === 'links')
        ? { ...item.pick('title'), items: footerLinks(item, 'items') }
        : link(item, ['label', 'to', 'href', 'html']);
    });
  }

  const navbar = theme.part('navbar');
  const footer = theme.part('footer');
  const bar = theme.part('announcementBar');
  const barFields = bar.pick('id', 'content', 'backgroundColor', 'textColor', 'isCloseable');
  const toc = theme.part('tableOfContents');
  const navbarLogo = logo(navbar);
  return {
    code: mapPrism(theme.part('prism'), omissions),
    search: mapSearch(theme, omissions),
    tableOfContents: { minLevel: toc.get('minHeadingLevel'), maxLevel: toc.get('maxHeadingLevel') },
    logo: navbarLogo,
    socialImage: fromRoot(theme.get('image')),
    navbar: {
      // With no title, Docusaurus shows only the logo, which often has the name in it.
      ...(navbarLogo && { title: '' }),
      ...navbar.pick('title', 'hideOnScroll'),
      // A logo made for a bar in the brand's colour needs a dark one too.
      style: navbar.text('style') && 'dark',
      items: navbarItems(navbar, 'items'),
    },
    footer:
      footer.keys.length > 0
        ? { ...footer.pick('style', 'copyright'), logo: logo(footer), links: footerLinks(footer, 'links') }
        : undefined,
    // A site that draws a bar of its own leaves the content blank.
    announcementBar: bar.text('content')?.trim() ? { id: 'announcement-bar', ...barFields } : undefined,
    colorMode: {
      respectPrefersColorScheme: false,
      ...theme.part('colorMode').pick('defaultMode', 'respectPrefersColorScheme', 'disableSwitch'),
    },
  };
}
