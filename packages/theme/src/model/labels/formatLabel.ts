/** `{count, plural, one {# page} other {# pages}}`, with the language of its rules in brackets after `plural`. */
export const PLURAL = /\{(\w+),\s*plural(?:\(([\w-]+)\))?,((?:\s*=?\w+\s*\{(?:[^{}]|\{\w+\})*\})+)\s*\}/g;

/** The forms of a plural, by category or by `=number`. */
export const formsOf = (forms: string) =>
  new Map([...forms.matchAll(/(=?\w+)\s*\{((?:[^{}]|\{\w+\})*)\}/g)].map(([, key, form]) => [key, form]));

/** Making one is slow, and an API page has a plural for each nested object. */
const pluralRules = new Map<string, Intl.PluralRules>();

/** Puts values into a label. A plural follows English rules, unless `withPluralRules` gave it others. */
export function formatLabel(label: string, values: Record<string, string | number>): string {
  return label
    .replace(PLURAL, (typed, name: string, lang: string = 'en', list: string) => {
      if (values[name] === undefined) return typed;
      const count = Number(values[name]);
      const forms = formsOf(list);
      const rules = pluralRules.get(lang) ?? new Intl.PluralRules(lang);
      pluralRules.set(lang, rules);
      const category = rules.select(count);
      const form = forms.get(`=${count}`) ?? forms.get(category) ?? forms.get('other');
      return form?.replaceAll('#', `{${name}}`) ?? typed;
    })
    .replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
