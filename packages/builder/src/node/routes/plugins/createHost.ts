import { join, relative, resolve } from 'node:path';
import { defaultLabels, type FileReaders } from '@lectern/theme/model';
import { codeBlockProps } from '../../content/code/codeBlock.ts';
import { pluginKeyTypos } from '../../content/frontMatter/keyTypos.ts';
import { summarize } from '../../content/summary.ts';
import { fileReaders } from '../../files/fileReaders.ts';
import { pageFiles } from '../../files/pageFiles.ts';
import { isFolder, MARKDOWN_FILE, relativePath } from '../../files/paths.ts';
import { translatedFile } from '../../files/translations.ts';
import { reportInto } from '../../hooks/results.ts';
import type { PageFolder } from '../../model/area.ts';
import type { Locale, Setup } from '../../model/config.ts';
import type { PageSource, SiteHost } from '../../model/pluginHost.ts';
import type { Problem } from '../../model/problem.ts';
import { suggest } from '../../model/suggest.ts';
import { absoluteUrl, urlOf } from '../../model/urls.ts';
import type { Sources } from '../Sources.ts';

/** What a plugin has told the host, or read through it. */
export interface HostRecord {
  problems: Problem[];
  folders: PageFolder[];
  drafts: string[];
}

const shownLocale = ({ code, lang, direction }: Locale) => ({ code, lang, direction });

/** `record` gives the record of the plugin that is running. */
export function createHost(
  setup: Setup,
  sources: Sources,
  watched: Set<string>,
  record: () => HostRecord,
): SiteHost {
  const { config, flags, locale } = setup;
  const { variables } = sources;
  const host: Omit<SiteHost, keyof FileReaders> = {
    root: config.root,
    title: locale.title,
    description: config.description,
    origin: config.url,
    base: locale.base,
    isDev: flags.dev ?? false,
    cacheFolder: flags.cacheFolder,
    lang: locale.lang,
    languages: config.locales.map(({ lang }) => lang),
    locale: shownLocale(locale),
    locales: config.locales.map(shownLocale),
    labels: { ...defaultLabels, ...locale.labels },
    translations: locale.translations,
    areas: locale.areas,
    url: (path) => urlOf(path, locale),
    absoluteUrl: (href) => absoluteUrl(href, config.url),
    readBrand: async () => (await import('../../config/readBrand.ts')).readBrand(config),
    findFont: async (name, key) => (await import('../../config/findFont.ts')).findFont(name, key, config),
    placeInConfig: config.placeOf,
    report: reportInto(() => record().problems),
    watch: (file) => void watched.add(resolve(config.root, file)),
    suggest,
    variables: {
      mark: (source, file) => variables.mark(source, file, record().problems),
      fill: variables.fill,
    },
    codeBlock: (code, language) => ({ tag: 'CodeBlock', props: codeBlockProps(code, language) }),
    readPages(path, translatedPath, keys = []) {
      const folder = resolve(config.root, path);
      const usual = join('i18n', locale.code, relative(config.root, folder));
      const translatedFolder = locale.i18n && resolve(config.root, translatedPath ?? usual);
      return readPages({ folder, translatedFolder }, keys, setup, sources, record());
    },
  };
  return { ...host, ...fileReaders(host) };
}

function readPages(
  pageFolder: PageFolder,
  keys: string[],
  { flags, locale }: Setup,
  sources: Sources,
  record: HostRecord,
): PageSource[] {
  const { folder } = pageFolder;
  record.folders.push(pageFolder);
  if (!isFolder(folder)) return [];
  const others = new Set(locale.areas.map((area) => area.folder));
  const search = { isPage: (name: string) => MARKDOWN_FILE.test(name), others, out: flags.out };
  return pageFiles(folder, search, record.problems).flatMap((original) => {
    const file = translatedFile(original, [pageFolder]);
    const { frontMatter, rawFrontMatter, body, placeOf } = sources.readTranslation(file, original);
    record.problems.push(...pluginKeyTypos(rawFrontMatter, keys, placeOf));
    if (frontMatter.draft && !flags.dev) {
      record.drafts.push(original);
      return [];
    }
    return {
      file,
      path: relativePath(folder, original).normalize(),
      isUntranslated: locale.folder !== '' && file === original,
      // What a translation does not state is as in its original.
      frontMatter:
        file === original
          ? frontMatter
          : {
              ...sources.read(original).frontMatter,
              title: undefined,
              description: undefined,
              ...frontMatter,
            },
      body,
      placeOf,
      ...summarize(body, sources.variables),
    };
  });
}
