import { fieldOf, type DataFile } from '../../../toolkit.ts';

const VARIABLE = 'DOCUSAURUS_CURRENT_LOCALE';

/** Tells a site's own code which locale is being built, as Docusaurus does. */
export function setCurrentLocale(code: string): void {
  process.env[VARIABLE] = code;
}

/** Runs the config, and notes whether it reads the variable. Any imported file may, so a text search is not enough. */
async function runWatching(run: () => Promise<DataFile>): Promise<{ data: DataFile; readsLocale: boolean }> {
  const { env } = process;
  let readsLocale = false;
  delete env[VARIABLE];
  process.env = new Proxy(env, {
    get(target, key) {
      readsLocale ||= key === VARIABLE;
      return Reflect.get(target, key);
    },
    set: (target, key, value) => Reflect.set(target, key, value),
  });
  try {
    return { data: await run(), readsLocale };
  } finally {
    process.env = env;
  }
}

/** Runs a config for its default locale. One that asks which locale is being built runs again for each of the others. */
export async function runForLocales(
  run: () => Promise<DataFile>,
): Promise<{ data: DataFile; otherConfigs: Map<string, unknown> }> {
  const { data, readsLocale } = await runWatching(run);
  const i18n = fieldOf(data.value, 'i18n');
  const first = String(fieldOf(i18n, 'defaultLocale') ?? 'en');
  const otherConfigs = new Map<string, unknown>();
  const codes = readsLocale ? [fieldOf(i18n, 'locales') ?? []].flat().map(String) : [];
  for (const code of codes.filter((other) => other !== first)) {
    setCurrentLocale(code);
    otherConfigs.set(code, (await run()).value);
  }
  setCurrentLocale(first);
  return { data: readsLocale ? await run() : data, otherConfigs };
}
