import { join } from 'node:path';
import { formatLabel, type Labels } from '@lectern/theme/model';
import { fieldOf, isFile, loadDataFile, namesIn } from '../../../toolkit.ts';
import type { Settings } from './Settings.ts';

/** The strings of Docusaurus's theme that mean the same as one of ours, without their `theme.` prefix. */
const LABELS: Record<string, keyof Labels> = {
  'AnnouncementBar.closeButtonAriaLabel': 'closeAnnouncement',
  'CodeBlock.copied': 'codeCopied',
  'CodeBlock.copyButtonAriaLabel': 'copyCode',
  'ErrorPageContent.title': 'crashTitle',
  'ErrorPageContent.tryAgain': 'tryAgain',
  'IconExternalLink.ariaLabel': 'externalLink',
  'NavBar.navAriaLabel': 'navbar',
  'NotFound.p1': 'notFoundText',
  'NotFound.title': 'notFoundTitle',
  'TOCCollapsible.toggleButtonLabel': 'tableOfContents',
  'admonition.danger': 'admonitionDanger',
  'admonition.info': 'admonitionInfo',
  'admonition.note': 'admonitionNote',
  'admonition.tip': 'admonitionTip',
  'admonition.warning': 'admonitionWarning',
  'colorToggle.ariaLabel': 'colorModeToggle',
  'colorToggle.ariaLabel.mode.dark': 'colorModeDark',
  'colorToggle.ariaLabel.mode.light': 'colorModeLight',
  'colorToggle.ariaLabel.mode.system': 'colorModeSystem',
  'common.editThisPage': 'editPage',
  'common.skipToMainContent': 'skipToContent',
  'docs.breadcrumbs.home': 'home',
  'docs.breadcrumbs.navAriaLabel': 'breadcrumbs',
  'docs.paginator.navAriaLabel': 'pagination',
  'docs.paginator.next': 'nextPage',
  'docs.paginator.previous': 'previousPage',
  'docs.sidebar.closeSidebarButtonAriaLabel': 'closeMenu',
  'docs.sidebar.navAriaLabel': 'sidebar',
  'navbar.mobileLanguageDropdown.label': 'languages',
  'navbar.mobileSidebarSecondaryMenu.backButtonLabel': 'backToMainMenu',
  'navbar.mobileVersionsDropdown.label': 'versions',
  'tags.tagsPageLink': 'allTags',
  'tags.tagsPageTitle': 'tagsTitle',
};

/** In these keys, the original text is the rest of the key. */
const KEYED_BY_TEXT =
  /^(?:item\.label|link\.title|link\.item\.label|sidebar\.[^.]+\.(?:category|link|doc))\.(?!.*\.link\.generated-index\.)(.+)$/s;

export async function readMessages(file: string): Promise<[string, string][]> {
  const entries = isFile(file) ? Object.entries((await loadDataFile(file)).value ?? {}) : [];
  return entries.flatMap(([key, entry]) => {
    const message = fieldOf(entry, 'message');
    return typeof message === 'string' ? [[key, message]] : [];
  });
}

/** Docusaurus builds the sentence from three strings, and we have one for each of its forms. */
function lastUpdateLabels(messages: Map<string, string>): Partial<Labels> {
  const [whole, date, user] = ['lastUpdatedAtBy', 'atDate', 'byUser'].map((key) =>
    messages.get(`theme.lastUpdated.${key}`),
  );
  if (!whole || !date || !user) return {};
  const author = user.replace('{user}', '{author}');
  const sentence = (atDate: string, byUser: string) => formatLabel(whole, { atDate, byUser });
  return {
    lastUpdatedOn: sentence(date, ''),
    lastUpdatedBy: sentence('', author),
    lastUpdatedOnBy: sentence(date, author),
  };
}

/** The locales with what their JSON files in `i18n/` say, the default one first. `originals` has the texts that are keyed by name. */
export async function mapLocales(
  i18n: Settings,
  root: string,
  originals: Record<string, unknown>,
): Promise<Record<string, unknown>[]> {
  const defaultLocale = i18n.text('defaultLocale') ?? 'en';
  const configs = i18n.part('localeConfigs');
  const locales = [];
  for (const code of new Set([defaultLocale, ...i18n.list('locales').map(String)])) {
    const folder = join(root, 'i18n', code);
    const ownFiles = namesIn(folder)
      .filter(
        (name) => name === 'docusaurus-theme-classic' || name.startsWith('docusaurus-plugin-content-docs'),
      )
      .flatMap((name) => namesIn(join(folder, name)).map((file) => join(folder, name, file)))
      .filter((file) => file.endsWith('.json'));
    const own = (await Promise.all(ownFiles.map(readMessages))).flat();
    const inCode = await readMessages(join(folder, 'code.json'));

    const translations = own.flatMap(([key, message]) => {
      const original = KEYED_BY_TEXT.exec(key)?.[1] ?? originals[key];
      return typeof original === 'string' ? [[original, message]] : [];
    });
    const labels = inCode.flatMap(([key, message]) => {
      const name = key.replace(/^theme\./, '');
      return Object.hasOwn(LABELS, name) ? [[LABELS[name], message]] : [];
    });
    const config = configs.part(code).ignore('calendar');
    locales.push({
      code,
      lang: config.text('htmlLang'),
      ...config.pick('label', 'direction'),
      labels: { ...Object.fromEntries(labels), ...lastUpdateLabels(new Map(inCode)) },
      // `<Translate>` finds its messages here too, by id.
      translations: Object.fromEntries([
        ...inCode.filter(([key]) => !key.startsWith('theme.')),
        ...translations,
      ]),
    });
  }
  return locales;
}
