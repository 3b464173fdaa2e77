import { fieldOf, type SiteHost } from '../../../toolkit.ts';
import type { I18n } from '../runtime/dataTypes.ts';
import { fieldsOf, type Fields } from '../values.ts';

export const addressOf = ({ origin = '', base }: SiteHost) => ({
  url: origin.replace(/\/$/, ''),
  baseUrl: base,
});

export function i18nOf(site: SiteHost, config: Fields = {}): I18n {
  const { locale, locales, base } = site;
  const [{ code: defaultLocale } = locale] = locales;
  const root = locale.code === defaultLocale ? base : base.replace(/[^/]+\/$/, '');
  const localeConfigs = locales.map(({ code, lang, direction }) => {
    const given = fieldsOf(fieldOf(fieldOf(config.i18n, 'localeConfigs'), code));
    const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? code;
    const label = name.charAt(0).toLocaleUpperCase(lang) + name.slice(1);
    const baseUrl = code === locale.code ? base : code === defaultLocale ? root : `${root}${code}/`;
    return [
      code,
      {
        label,
        htmlLang: lang,
        direction,
        calendar: 'gregory',
        path: code,
        ...given,
        url: addressOf(site).url,
        baseUrl,
      },
    ];
  });
  return {
    defaultLocale,
    currentLocale: locale.code,
    locales: locales.map(({ code }) => code),
    path: 'i18n',
    localeConfigs: Object.fromEntries(localeConfigs),
  };
}

/** The config with the defaults that Docusaurus fills in, since a site's code counts on them. */
export function siteConfigOf(site: SiteHost, config: Fields = {}): Fields {
  const theme = fieldsOf(config.themeConfig);
  const filled = (key: string, defaults: Fields) => ({ [key]: { ...defaults, ...fieldsOf(theme[key]) } });
  const { defaultLocale, locales, path } = i18nOf(site);
  return {
    title: site.title,
    tagline: site.description ?? '',
    titleDelimiter: '|',
    customFields: {},
    future: { v4: {} },
    ...config,
    ...addressOf(site),
    i18n: { defaultLocale, locales, path, localeConfigs: {}, ...fieldsOf(config.i18n) },
    themeConfig: {
      metadata: [],
      ...theme,
      ...filled('navbar', { items: [], hideOnScroll: false }),
      ...filled('colorMode', {
        defaultMode: 'light',
        disableSwitch: false,
        respectPrefersColorScheme: false,
      }),
      ...filled('docs', {
        versionPersistence: 'localStorage',
        sidebar: { hideable: false, autoCollapseCategories: false },
      }),
      ...filled('blog', { sidebar: { groupByYear: true } }),
      ...filled('prism', { additionalLanguages: [], magicComments: [] }),
      ...filled('tableOfContents', { minHeadingLevel: 2, maxHeadingLevel: 3 }),
      ...(theme.footer !== undefined && filled('footer', { style: 'light', links: [] })),
    },
  };
}
