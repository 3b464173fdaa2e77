import type { BlogLabels } from '../features/blog/model/index.ts';
import type { Labels } from '../model/index.ts';
import { withPluralRules } from './plurals.ts';
import { shippedLanguageOf } from './shipped.ts';

export interface Translation {
  theme: Partial<Labels>;
  blog: Partial<BlogLabels>;
}

/** The labels of the theme and the blog in a language. Both are empty for English, and where there is no translation. */
export async function loadLabels(lang: string): Promise<Translation> {
  const shipped = shippedLanguageOf(lang);
  if (shipped === undefined) return { theme: {}, blog: {} };
  const { theme, blog }: Translation = await import(`./translations/${shipped}.ts`);
  return { theme: withPluralRules(theme, lang), blog: withPluralRules(blog, lang) };
}
