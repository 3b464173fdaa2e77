import { describe, expect, test } from 'vitest';
import { filler, page, searchOf } from '../../../../tests/support/searchIndex.ts';
import { languageOf, loadLanguage } from './language.ts';
import { STEMMERS } from './stemmers.ts';

const other = page('other', 'Other', 'Nothing here.');

/** Whether each of two texts finds the other. */
async function expectBothWays(language, one, another, more = [other]) {
  for (const [text, query] of [
    [one, another],
    [another, one],
  ]) {
    const { hrefs } = await searchOf([page('it', '1', text), ...more], { language });
    expect(await hrefs(`${query} `), `${query} in ${text}`).toEqual(['/it/']);
  }
}

// In quotes, so that no correction of a typo can pass for it.
test.each([
  ['Arabic vowel marks', 'مُجَلَّدٌ', 'مجلد'],
  ['a stretched Arabic word', 'مجـــلد', 'مجلد'],
  ['forms of alef, ya and ta', 'إضافة إلى', 'اضافه الي'],
  ['Persian and Arabic letters', 'کلید', 'كليد'],
  ['a Persian non-joiner', 'فایل\u200cها', 'فایلها'],
  ['Hebrew vowel marks', 'שָׁלוֹם', 'שלום'],
  ['a Hindi nukta', 'फ़ाइल', 'फाइल'],
  ['Russian stress and ё', 'учётная за\u0301пись', 'учетная запись'],
  ['Greek accents and sigma', 'ΚΩΔΙΚΟΣ', 'κωδικός'],
  ['Turkish dots', 'İZİN', 'izin'],
  ['a soft hyphen', 'Konfigurations\u00addatei', 'Konfigurationsdatei'],
  ['a space of no width', 'server.\u200bmax\u200bSize', 'server.maxSize'],
  ['a word joiner and a direction mark', 'data\u2060base\u200e', 'database'],
  ['Arabic digits', '٤٠٤', '404'],
  ['Persian digits', '۱.۲۰', '1.20'],
  ['Hindi digits', '५०३', '503'],
  ['Thai digits', '๔๐๔', '404'],
  ['hiragana and katakana', 'でーたべーす', 'データベース'],
  ['narrow katakana', 'ﾃﾞｰﾀﾍﾞｰｽ', 'データベース'],
  ['a variation selector', '葛\u{e0100}飾', '葛飾'],
  ['Korean in pieces', '설정하기'.normalize('NFD'), '설정하기'],
  ['a break in Thai', 'ฐาน\u200bข้อมูล', 'ฐานข้อมูล'],
])('%s: no difference', (_name, one, another) => expectBothWays('en', `"${one}"`, `"${another}"`));

test.each([
  ['ru', 'ключ', 'ключей'],
  ['ru', 'заголовок', 'заголовками'],
  ['uk', 'ключа', 'ключів'],
  ['de', 'Häuser', 'Haus'],
  ['fr', 'déployée', 'déploiement'],
  ['es', 'configuración', 'configurar'],
  ['tr', 'dosyaları', 'dosyanın'],
  ['fi', 'tiedostojen', 'tiedostot'],
  ['pl', 'plikami', 'plików'],
  ['ar', 'الحساب', 'حساب'],
  ['ar', 'بالحساب', 'الحسابات'],
  ['he', 'החשבון', 'חשבון'],
  ['de', 'Datenbanksicherung', 'Sicherung'],
  ['de', 'Konfigurationsdatei', 'Datei'],
  ['nl', 'configuratiebestand', 'bestand'],
  ['sv', 'databasanslutning', 'anslutning'],
  ['de', 'policies', 'policy'],
])('in %s, %s and %s find one another', (language, one, another) => expectBothWays(language, one, another));

test('so they do where the index has many files', async () => {
  await expectBothWays('de', 'Datenbanksicherung', 'Sicherung', filler);
  await expectBothWays('ar', 'الحساب', 'حساب', filler);
});

test('a form is found by a reader who types no accents', async () => {
  const pages = [page('a', '1', 'La configuración.'), page('b', '2', 'Hay que configurar.')];
  expect(await (await searchOf(pages, { language: 'es' })).hrefs('configuracion')).toEqual(['/a/', '/b/']);
});

test("a language's rules stay out of another's site", async () => {
  const { hrefs } = await searchOf([page('it', '1', 'Datenbanksicherung')]);
  expect(await hrefs('Sicherung')).toEqual([]);
});

describe('on a German site', async () => {
  const { hrefs, excerpt } = await searchOf(
    [
      page('compound', 'Wartung', 'Nachts laufen Datenbanksicherungen.'),
      page('apart', 'Sicherung der Datenbank', 'Einmal am Tag.'),
      page('chatter', 'Wie kann ich helfen?', 'Wie kann ich meine Zeit geben? Ich kann eine Frage stellen.'),
    ],
    { language: 'de' },
  );

  test('a compound and its parts find each other, and the compound is marked', async () => {
    expect(await hrefs('Sicherung')).toEqual(['/apart/', '/compound/']);
    expect((await hrefs('Datenbanksicherung')).sort()).toEqual(['/apart/', '/compound/']);
    expect(await excerpt('Sicherung nachts')).toBe('[Nachts] laufen [Datenbanksicherungen].');
  });

  test("a question's small words do not choose the page", async () => {
    expect(await hrefs('Wie kann ich meine Datenbank sichern?')).toEqual(['/apart/', '/compound/']);
  });
});

test('every stemmer loads, and a tag is reduced to its language', async () => {
  for (const language of Object.keys(STEMMERS))
    expect((await loadLanguage({ format: 2, language })).stem('404'), language).toBe('404');
  expect(['pt-BR', 'nb_NO', 'ZH-Hans', 'constructor'].map(languageOf)).toEqual([
    'pt',
    'no',
    'zh',
    'constructor',
  ]);
});
