import { expect, test } from 'vitest';
import { chosenLocales } from '../../packages/builder/src/node/config/locales.ts';
import { sourceSite } from '../support/fromSource.ts';

const files = {
  'lectern.config.ts': "export default { locales: [{ code: 'en' }, { code: 'fr' }, { code: 'de' }] };",
  'docs/index.md': '# Home',
};

test('--locale chooses locales, which keep their paths and their order', async () => {
  const { config, flags } = await sourceSite(files).setup();
  const basesFor = (locale) => chosenLocales(config, { ...flags, locale }).map(({ base }) => base);
  expect(basesFor(undefined)).toEqual(['/', '/fr/', '/de/']);
  expect(basesFor(['de', 'en'])).toEqual(['/', '/de/']);
  expect(() => basesFor(['es'])).toThrow('The site has no locale "es". Give --locale one of: en, fr, de.');
});
