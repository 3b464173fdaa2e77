/** The languages that Lectern's labels come in, besides English. */
export const shippedLanguages: readonly string[] =
  'ar de es fr he hi id it ja ko nl pl pt ru sv tr uk vi zh-Hans zh-Hant'.split(' ');

/** A language and its script decide: `pt-BR` is `pt`, `zh-TW` is `zh-Hant`, and `hi-Latn` is not `hi`. */
function writtenForm(lang: string): string {
  const { language, script } = new Intl.Locale(lang).maximize();
  return `${language}-${script}`;
}

/** Which of `shippedLanguages` suits a language tag. There is none for English. */
export function shippedLanguageOf(lang: string): string | undefined {
  if (/^en(-|$)/i.test(lang)) return undefined;
  const wanted = writtenForm(lang);
  return shippedLanguages.find((shipped) => writtenForm(shipped) === wanted);
}
