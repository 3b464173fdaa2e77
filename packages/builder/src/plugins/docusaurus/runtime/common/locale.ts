import i18n from '@generated/i18n';
import { useLocalPathname } from './address.ts';

const PLURAL_ORDER: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

const language = () => i18n.localeConfigs[i18n.currentLocale]?.htmlLang;

/** `messages` has one for each plural form of the language, with `|` between them. */
function selectMessage(count: number, messages: string): string {
  const rules = new Intl.PluralRules(language());
  const forms = PLURAL_ORDER.filter((form) => rules.resolvedOptions().pluralCategories.includes(form));
  const all = messages.split('|');
  return all[forms.indexOf(rules.select(count))] ?? all.at(-1) ?? '';
}

export const usePluralForm = () => ({ selectMessage });

export const useDateTimeFormat = (options?: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language(), {
    calendar: i18n.localeConfigs[i18n.currentLocale]?.calendar,
    ...options,
  });

export function useAlternatePageUtils() {
  const path = useLocalPathname().slice(1);
  return {
    createUrl({ locale, fullyQualified }: { locale: string; fullyQualified: boolean }) {
      const { url = '', baseUrl = '/' } = i18n.localeConfigs[locale] ?? {};
      return (fullyQualified ? url : '') + baseUrl + path;
    },
  };
}
