const INTER = '@fontsource-variable/inter';
const noto = (name: string) => `@fontsource/noto-sans-${name}`;

const PACKAGES: Record<string, string> = {
  Latin: INTER,
  Cyrillic: INTER,
  Greek: INTER,
  Hiragana: noto('jp'),
  Katakana: noto('jp'),
  Hangul: noto('kr'),
  ...Object.fromEntries(
    ['Arabic', 'Hebrew', 'Devanagari', 'Bengali', 'Tamil', 'Thai', 'Georgian', 'Armenian'].map((script) => [
      script,
      noto(script.toLowerCase()),
    ]),
  ),
};

/** Han letters have other shapes in each of these languages. */
function hanPackage(lang: string): string {
  if (/^ja\b/.test(lang)) return noto('jp');
  if (/^ko\b/.test(lang)) return noto('kr');
  return noto(/^zh-(Hant|TW|HK)/i.test(lang) ? 'tc' : 'sc');
}

/** It is the same for all letters of a script, so that the pages which need one font share one warning. */
export function missingLetters(letter: string, lang: string, result: string): string {
  const packages = { ...PACKAGES, Han: hanPackage(lang) };
  const [script, name] =
    Object.entries(packages).find(([one]) => new RegExp(`\\p{Script=${one}}`, 'u').test(letter)) ?? [];
  const code = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const advice = name
    ? `Install ${name}, and set socialImages: { fonts: ['${name}'] }.`
    : 'Add a font that has it to "socialImages.fonts".';
  return `The fonts of the social images lack ${script ? `some ${name === noto('jp') ? 'Japanese' : script} letters` : `"${letter}" (U+${code})`}, so ${result}. ${advice}`;
}
