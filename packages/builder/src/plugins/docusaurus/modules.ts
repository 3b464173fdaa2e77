import { contentComponentNames } from '@lectern/theme/model';

export const SITE_API = 'lectern:docusaurus-site';
export const PAGE_LISTS = 'lectern:docusaurus-page-lists';

const from = (module: string, ...names: string[]) => ({ module, names });

/** What stands in for each of Docusaurus's modules: a file in `runtime/`, or a package. The first name is the default export. */
export const MODULES = new Map(
  Object.entries({
    ...Object.fromEntries(
      contentComponentNames.map((name) => [`@theme/${name}`, from('@lectern/theme', name)]),
    ),
    '@docusaurus/BrowserOnly': from('./browser.js', 'BrowserOnly'),
    '@docusaurus/ExecutionEnvironment': from('./browser.js', 'ExecutionEnvironment'),
    '@docusaurus/Head': from('./components.js', 'Head'),
    '@docusaurus/Link': from('@lectern/theme', 'Link'),
    '@docusaurus/Translate': from(SITE_API, 'Translate', 'translate'),
    '@docusaurus/plugin-content-docs/client': from('./pageLists.js', 'useCurrentSidebarCategory'),
    '@docusaurus/router': from('./router.js', 'Redirect', 'useLocation'),
    '@docusaurus/theme-common': from('./router.js', 'useColorMode'),
    '@docusaurus/useBaseUrl': from(SITE_API, 'useBaseUrl', 'useBaseUrlUtils'),
    '@docusaurus/useDocusaurusContext': from(SITE_API, 'useDocusaurusContext'),
    '@docusaurus/useIsBrowser': from('./browser.js', 'useIsBrowser'),
    '@theme/DocCardList': from('./pageLists.js', 'DocCardList'),
    '@theme/Heading': from('./components.js', 'Heading'),
    '@theme/Layout': from('./components.js', 'Layout'),
    '@theme/MDXComponents': from('./components.js', 'MDXComponents'),
    '@theme/MDXContent': from('react', 'Fragment'),
    '@theme/TOCInline': from('./pageLists.js', 'TOCInline'),
    '@theme/ThemedImage': from('./components.js', 'ThemedImage'),
  }),
);

export const plainSpecifier = (specifier: string) =>
  specifier.replace(/^@theme-(original|init)\//, '@theme/');

/** The name of the component that an import from Docusaurus may stand for. */
export function componentNameOf(specifier: string): string | undefined {
  return /^(?:@theme\/(.+)|@docusaurus\/(Link|Head))$/
    .exec(plainSpecifier(specifier))
    ?.slice(1)
    .find(Boolean);
}
