import { loadLabels, withPluralRules } from '@lectern/theme/languages';
import type { Config, Locale } from '../model/config.ts';

async function translated(locale: Locale): Promise<Locale> {
  const { theme } = await loadLabels(locale.lang);
  return { ...locale, labels: { ...theme, ...withPluralRules(locale.labels, locale.lang) } };
}

/** Gives each locale the theme's labels in its language, under those that the site sets. */
export const translateLabels = ([first, ...others]: Config['locales']): Promise<Config['locales']> =>
  Promise.all([translated(first), ...others.map(translated)]);
