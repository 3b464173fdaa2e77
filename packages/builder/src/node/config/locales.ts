import { join, relative } from 'node:path';
import type { I18n } from '@lectern/theme/model';
import { isFile, isFolder, isInside } from '../files/paths.ts';
import type { Area } from './areas.ts';
import type { Config } from './loadConfig.ts';

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa']);

export function isLanguageTag(code: string): boolean {
  try {
    return Intl.getCanonicalLocales(code).length > 0;
  } catch {
    return false;
  }
}

export const directionOf = (lang: string) =>
  RIGHT_TO_LEFT_SCRIPTS.has(new Intl.Locale(lang).maximize().script ?? '') ? 'rtl' : 'ltr';

/** A language's name for itself, such as "Français". */
function ownName(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang;
  return name.charAt(0).toLocaleUpperCase(lang) + name.slice(1);
}

/** The config of each locale, the default one first. Each is built as a site of its own, below the default one's base. */
export function localeConfigs(config: Config): [Config, ...Config[]] {
  const locales: I18n['locales'] = config.locales.map(({ code, lang = code, label, direction }, index) => ({
    code: lang,
    label: label ?? ownName(lang),
    direction: direction ?? directionOf(lang),
    base: index === 0 ? config.base : `${config.base}${code}/`,
  }));
  const [first = config, ...others] = config.locales.map(
    ({ code, lang = code, labels, translations = {} }, index): Config => {
      const translated = new Map(Object.entries(translations));
      return {
        ...config,
        lang,
        base: locales[index]?.base ?? config.base,
        localeFolder: index === 0 ? '' : `/${code}`,
        i18n: { currentLocale: lang, locales },
        title: translated.get(config.title) ?? config.title,
        labels: { ...config.labels, ...labels },
        translate: (text) => translated.get(text) ?? text,
        areas: config.areas.map((area) => {
          const translatedFolder = config.conventions.translatedFolder(config.root, code, area);
          return isFolder(translatedFolder) ? { ...area, translatedFolder } : area;
        }),
      };
    },
  );
  return [first, ...others];
}

/** The translation of one of the site's files, or the file itself where there is none. */
export function translatedFile(file: string, areas: Area[]): string {
  for (const { folder, translatedFolder } of areas) {
    const candidate =
      translatedFolder && isInside(folder, file) && join(translatedFolder, relative(folder, file));
    if (candidate && isFile(candidate)) return candidate;
  }
  return file;
}

/** The file that a translation stands in for. Its links and imports may start from there. */
export function originalFile(file: string, areas: Area[]): string {
  const area = areas.findLast(({ translatedFolder }) => translatedFolder && isInside(translatedFolder, file));
  return area?.translatedFolder ? join(area.folder, relative(area.translatedFolder, file)) : file;
}
