import { isFolder } from '../files/paths.ts';
import type { Area } from '../model/area.ts';
import type { Config, Flags, Locale } from '../model/config.ts';
import type { LocaleConfig } from '../model/configParts.ts';
import { UsageError } from '../model/problem.ts';

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa']);

export function isLanguageTag(code: string): boolean {
  try {
    return Intl.getCanonicalLocales(code).length > 0;
  } catch {
    return false;
  }
}

const directionOf = (lang: string) =>
  RIGHT_TO_LEFT_SCRIPTS.has(new Intl.Locale(lang).maximize().script ?? '') ? 'rtl' : 'ltr';

/** A language's name for itself, such as "Français". */
function ownName(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang;
  return name.charAt(0).toLocaleUpperCase(lang) + name.slice(1);
}

function ownSettings({
  description,
  navbar,
  footer,
  announcementBar,
  head,
}: NonNullable<Locale['own']>): Locale['own'] {
  const given = Object.entries({ description, navbar, footer, announcementBar, head }).filter(
    ([, value]) => value !== undefined,
  );
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

type Shared = Pick<Locale, 'base' | 'trailingSlash' | 'lang' | 'title' | 'labels' | 'areas'>;

/** The site's locales, the default one first. Each other one is served below that one's base. */
export function resolveLocales(
  configs: (LocaleConfig & Locale['own'] & { title?: string })[],
  shared: Shared,
  translatedFolderOf: (code: string, area: Area) => string,
): Config['locales'] {
  const all = configs.map((config, index) => {
    const { code, lang = code, label = ownName(lang), direction = directionOf(lang) } = config;
    const base = index === 0 ? shared.base : `${shared.base}${code}/`;
    return { config, shown: { code: lang, label, direction, base } };
  });
  // For a config that lists no locales.
  const soleLocale: Locale = {
    ...shared,
    code: shared.lang,
    direction: directionOf(shared.lang),
    folder: '',
    translations: new Map(),
  };
  const [first = soleLocale, ...others] = all.map(({ config, shown }, index): Locale => {
    const translations = new Map(Object.entries(config.translations ?? {}));
    return {
      code: config.code,
      lang: shown.code,
      direction: shown.direction,
      base: shown.base,
      trailingSlash: shared.trailingSlash,
      folder: index === 0 ? '' : `/${config.code}`,
      own: ownSettings(config),
      title: config.title ?? translations.get(shared.title) ?? shared.title,
      labels: { ...shared.labels, ...config.labels },
      translations,
      areas: shared.areas.map((area) => {
        const translatedFolder = translatedFolderOf(config.code, area);
        return isFolder(translatedFolder) ? { ...area, translatedFolder } : area;
      }),
      i18n: { currentLocale: shown.code, locales: all.map((other) => other.shown) },
    };
  });
  return [first, ...others];
}

/** The locales that `--locale` names, in the config's order. Without it, all of them. */
export function chosenLocales({ locales }: Config, { locale: wanted = [] }: Flags): Config['locales'] {
  const codes = locales.map(({ code }) => code);
  const unknown = wanted.find((code) => !codes.includes(code));
  if (unknown !== undefined)
    throw new UsageError(`The site has no locale "${unknown}". Give --locale one of: ${codes.join(', ')}.`);
  const [first, ...others] = locales.filter(({ code }) => wanted.includes(code));
  return first ? [first, ...others] : locales;
}
