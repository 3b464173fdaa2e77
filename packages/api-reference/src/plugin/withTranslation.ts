import { withPluralRules } from '@lectern/theme/languages';
import { loadApiLabels } from '../languages/index.ts';
import type { ApiReferenceOptions } from './options.ts';

/** Puts the labels of a language under the site's own. With neither, pages carry no labels. */
export async function withTranslation(
  options: ApiReferenceOptions,
  lang: string,
): Promise<ApiReferenceOptions> {
  const labels = { ...(await loadApiLabels(lang)), ...withPluralRules({ ...options.labels }, lang) };
  return { ...options, labels: Object.keys(labels).length > 0 ? labels : undefined };
}
