import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { ANNOUNCEMENT_KEY, bootScript, COLOR_MODE_KEY, colorModeChoice } from '@lectern/theme/model';

function boot(site, { stored = {}, prefersDark = false } = {}) {
  const dataset = {};
  runInNewContext(bootScript({ title: 'Docs', base: '/', ...site }), {
    document: { documentElement: { dataset }, addEventListener() {} },
    matchMedia: () => ({ matches: prefersDark }),
    localStorage: { getItem: (key) => stored[key] ?? null },
  });
  return dataset;
}

test.each([
  [{}, null, 'system', 'dark'],
  [{}, 'light', 'light', 'light'],
  [{}, '{"rubbish":', 'system', 'dark'],
  [{ respectPrefersColorScheme: false }, null, 'light', 'light'],
  [{ respectPrefersColorScheme: false }, 'dark', 'dark', 'dark'],
  [{ respectPrefersColorScheme: false, defaultMode: 'dark' }, 'system', 'dark', 'dark'],
  [{ respectPrefersColorScheme: false, disableSwitch: true }, 'dark', 'light', 'light'],
])(
  'with %j and %j stored, on a dark device, the script and React both choose %s',
  (colorMode, value, choice, mode) => {
    const root = boot({ colorMode }, { stored: { [COLOR_MODE_KEY]: value }, prefersDark: true });
    expect(root).toEqual({ themeChoice: choice, theme: mode });
    expect(colorModeChoice(value, colorMode)).toBe(choice);
  },
);

test('only the announcement that was closed is hidden', () => {
  const stored = { [ANNOUNCEMENT_KEY]: 'spring' };
  const isHidden = (bar) => 'announcementDismissed' in boot({ announcementBar: bar }, { stored });
  expect(isHidden({ id: 'spring' })).toBe(true);
  expect(isHidden({ id: 'summer' })).toBe(false);
  expect(isHidden({ id: 'spring', isCloseable: false })).toBe(false);
});

test('an announcement’s id stays text', () => {
  const announcementBar = { id: '"</script>' };
  expect(bootScript({ announcementBar })).not.toContain('</');
  expect(boot({ announcementBar }, { stored: { [ANNOUNCEMENT_KEY]: announcementBar.id } })).toHaveProperty(
    'announcementDismissed',
  );
});

test('former choices are copied once, and never over a newer one', () => {
  const items = {
    'theme-a': 'dark',
    'tab.os-a': 'linux',
    'tab.lang-a': 'go',
    'lectern.tabs.lang': 'js',
    'tab.os-b': 'mac',
  };
  const localStorage = Object.setPrototypeOf(items, {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key, value) => (items[key] = String(value)),
  });
  function visit() {
    const dataset = {};
    runInNewContext(bootScript({ base: '/' }, { colorMode: ['theme-a'], tabs: ['tab.{group}-a'] }), {
      document: { documentElement: { dataset }, addEventListener() {} },
      matchMedia: () => ({ matches: false }),
      localStorage,
    });
    return dataset.themeChoice;
  }
  expect(visit()).toBe('dark');
  expect(items).toMatchObject({ 'lectern.tabs.os': 'linux', 'lectern.tabs.lang': 'js', 'theme-a': 'dark' });
  delete items[COLOR_MODE_KEY];
  expect(visit()).toBe('system');
});
