import { formsOf, PLURAL } from '../model/labels/formatLabel.ts';

const CATEGORY = /^(zero|one|two|few|many|other|=\d+)$/;
const EXAMPLE = '"{count, plural, one {# page} other {# pages}}"';

/**
 * Makes the plurals in some labels follow a language's rules. The language goes into each label, so it reaches every
 * place that formats one, and an English label that stands in for a missing one keeps its own rules.
 */
export function withPluralRules<Given extends Partial<Record<string, string>>>(
  labels: Given,
  lang: string,
): Given {
  const bound = Object.entries(labels).flatMap(([key, label]) =>
    label === undefined
      ? []
      : [
          [
            key,
            label.replace(
              PLURAL,
              (_, name: string, own: string | undefined, forms: string) =>
                `{${name},plural(${own ?? lang}),${forms}}`,
            ),
          ],
        ],
  );
  return Object.fromEntries(bound);
}

function isLanguageTag(lang: string): boolean {
  try {
    return Intl.getCanonicalLocales(lang).length > 0;
  } catch {
    return false;
  }
}

/** @internal What is wrong with the plurals in a site's own label, as the end of a sentence about it. */
export function pluralFault(label: string): string | undefined {
  if (/\{\s*\w+\s*,\s*plural/.test(label.replace(PLURAL, '')))
    return `has a plural that cannot be read. Write it as ${EXAMPLE}.`;
  for (const [, , lang, list = ''] of label.matchAll(PLURAL)) {
    if (lang !== undefined && !isLanguageTag(lang)) return `names "${lang}", which is not a language tag.`;
    const keys = [...formsOf(list).keys()];
    const unknown = keys.find((key = '') => !CATEGORY.test(key));
    if (unknown)
      return `has the plural form "${unknown}". Use zero, one, two, few, many, other, or a number such as =0.`;
    if (!keys.includes('other')) return `has a plural with no "other" form. Add one, as in ${EXAMPLE}.`;
  }
  return undefined;
}
