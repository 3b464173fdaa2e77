import { contentComponentNames } from '@lectern/theme/model';

export const SITE_API = 'lectern:docusaurus-site';
const CLIENT = '@lectern/builder/client';

const from = (module: string, ...names: string[]) => ({ module, names });

/** What stands in for each of Docusaurus's modules: a file in `runtime/`, or a package. The first name is the default export. */
export const MODULES = new Map(
  Object.entries({
    ...Object.fromEntries(
      contentComponentNames.map((name) => [`@theme/${name}`, from('@lectern/theme', name)]),
    ),
    '@docusaurus/BrowserOnly': from('./browser.js', 'BrowserOnly'),
    '@docusaurus/ExecutionEnvironment': from('./browser.js', 'ExecutionEnvironment'),
    '@docusaurus/Head': from(CLIENT, 'Head'),
    '@docusaurus/Link': from('@lectern/theme', 'Link'),
    '@docusaurus/Translate': from(SITE_API, 'Translate', 'translate'),
    '@docusaurus/plugin-content-docs/client': from(CLIENT, 'useCurrentSidebarCategory'),
    '@docusaurus/router': from('./router.js', 'Redirect', 'useLocation'),
    '@docusaurus/theme-common': from('./router.js', 'useColorMode'),
    '@docusaurus/useBaseUrl': from(SITE_API, 'useBaseUrl', 'useBaseUrlUtils'),
    '@docusaurus/useDocusaurusContext': from(SITE_API, 'useDocusaurusContext'),
    '@docusaurus/useIsBrowser': from('./browser.js', 'useIsBrowser'),
    '@theme/DocCardList': from(CLIENT, 'DocCardList'),
    '@theme/Heading': from('./components.js', 'Heading'),
    '@theme/Layout': from('./components.js', 'Layout'),
    '@theme/MDXComponents': from('./components.js', 'MDXComponents'),
    '@theme/MDXContent': from('react', 'Fragment'),
    '@theme/TOCInline': from(CLIENT, 'TOCInline'),
    '@theme/ThemedImage': from(CLIENT, 'ThemedImage'),
  }),
);

export const plainSpecifier = (specifier: string) =>
  specifier.replace(/^@theme-(original|init)\//, '@theme/');

/** The path in `!!raw-loader!./file`. */
export const rawImportPath = (specifier: string) => /^!*raw-loader[^!]*!(.+)$/.exec(specifier)?.[1];
