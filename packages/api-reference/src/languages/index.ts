import { shippedLanguageOf, withPluralRules } from '@lectern/theme/languages';
import type { ChangeLabels } from '../model/changes/labels.ts';
import type { ApiLabels } from '../model/labels.ts';
import type { TryItLabels } from '../sandbox/labels.ts';

export type ApiTranslation = Partial<ApiLabels & TryItLabels & ChangeLabels>;

/** The labels of the reference, Try it and the changelog in a language. There are none for English, or where there is no translation. */
export async function loadApiLabels(lang: string): Promise<ApiTranslation> {
  const shipped = shippedLanguageOf(lang);
  if (shipped === undefined) return {};
  const { labels }: { labels: ApiTranslation } = await import(`./translations/${shipped}.ts`);
  return withPluralRules(labels, lang);
}
