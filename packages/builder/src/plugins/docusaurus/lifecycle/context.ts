import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { withSlashes } from '../../../toolkit.ts';
import { fieldsOf, itemsOf, type Fields } from '../values.ts';

/** The first argument of a Docusaurus plugin or preset. */
export interface PluginContext extends Fields {
  siteDir: string;
  siteConfig: Fields;
  baseUrl: string;
  /** Stands for `.docusaurus`. It is a temporary folder, since the site may be read-only. */
  generatedFilesDir: string;
  /** A temporary folder too. It leads to the real output while `postBuild` runs. */
  outDir: string;
  i18n: Fields & { currentLocale: string };
}

let workFolder: string | undefined;

function temporaryFolder(): string {
  if (workFolder === undefined) {
    const made = (workFolder = realpathSync(mkdtempSync(join(tmpdir(), 'lectern-plugins-'))));
    process.once('exit', () => rmSync(made, { recursive: true, force: true }));
  }
  return mkdtempSync(join(workFolder, 'run-'));
}

export const defaultLocaleOf = (config: Fields) => String(fieldsOf(config.i18n).defaultLocale ?? 'en');

/** `onThemeKey` is told each key of `themeConfig` that is read. */
export function createContext(
  file: string,
  config: Fields,
  currentLocale: string,
  onThemeKey: (key: string) => void,
): PluginContext {
  const siteDir = dirname(file);
  const defaultLocale = defaultLocaleOf(config);
  const given = fieldsOf(config.i18n);
  const locales = [...new Set([defaultLocale, ...itemsOf(given.locales).map(String)])];
  const baseOf = (code: string) =>
    withSlashes(`${config.baseUrl ?? ''}/${code === defaultLocale ? '' : code}`);
  const localeConfigs = Object.fromEntries(
    locales.map((code) => {
      const usual = { label: code, direction: 'ltr', htmlLang: code, path: code, baseUrl: baseOf(code) };
      return [code, { ...usual, ...fieldsOf(fieldsOf(given.localeConfigs)[code]) }];
    }),
  );
  const i18n = { path: 'i18n', ...given, defaultLocale, locales, currentLocale, localeConfigs };
  const themeConfig = new Proxy(fieldsOf(config.themeConfig), {
    get(target, key) {
      if (typeof key === 'string') onThemeKey(key);
      return Reflect.get(target, key);
    },
  });
  const lists = 'plugins themes presets clientModules headTags scripts stylesheets'.split(' ');
  const future = { v4: {}, faster: {}, experimental_faster: {}, ...fieldsOf(config.future) };
  const baseUrl = baseOf(currentLocale);
  const folder = temporaryFolder();
  const [generatedFilesDir, outDir] = [join(folder, '.docusaurus'), join(folder, 'build')];
  for (const made of [generatedFilesDir, outDir]) mkdirSync(made);
  return {
    siteDir,
    siteConfigPath: file,
    siteConfig: {
      ...Object.fromEntries(lists.map((key) => [key, []])),
      tagline: '',
      titleDelimiter: '|',
      customFields: {},
      staticDirectories: ['static'],
      ...config,
      url: String(config.url ?? '').replace(/\/$/, ''),
      markdown: { format: 'mdx', hooks: {}, ...fieldsOf(config.markdown) },
      baseUrl,
      future,
      i18n,
      themeConfig,
    },
    siteStorage: { type: 'localStorage', namespace: '' },
    localizationDir: join(siteDir, String(i18n.path), currentLocale),
    currentBundler: { name: 'webpack' },
    codeTranslations: {},
    baseUrl,
    generatedFilesDir,
    outDir,
    i18n,
  };
}
