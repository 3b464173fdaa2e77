import { expect, onTestFinished, test } from 'vitest';
import { createSite } from '../../../../../../tests/support/site.ts';
import { Settings } from './Settings.ts';
import { mapLocales } from './translations.ts';

test('a message whose id is the name of a built-in property is translated, and is not taken for a label', async () => {
  const { root, remove } = createSite({
    'i18n/de/code.json': JSON.stringify({
      constructor: { message: 'Konstruktor' },
      'theme.common.editThisPage': { message: 'Bearbeiten' },
    }),
  });
  onTestFinished(remove);
  const [, german] = await mapLocales(new Settings({ locales: ['en', 'de'] }), root, {});
  expect(german.labels).toEqual({ editPage: 'Bearbeiten' });
  expect(Object.entries(german.translations)).toEqual([['constructor', 'Konstruktor']]);
});
