import { join } from 'node:path';
import type { ConfigSource } from '../../../node/config/configSource.ts';
import { fieldOf } from '../../../node/config/validate.ts';
import { findFile, namesIn } from '../../../node/files/paths.ts';
import { docusaurusConventions } from './conventions.ts';
import { mapPlugins } from './mapPlugins.ts';
import { Omissions } from './Omissions.ts';
import { runConfig } from './runConfig.ts';
import { Settings } from './Settings.ts';
import { fromRoot, mapHead, mapThemeConfig } from './themeConfig.ts';
import { mapLocales } from './translations.ts';

const NO_EFFECT =
  'organizationName projectName deploymentBranch githubHost githubPort future trailingSlash baseUrlIssueBanner onDuplicateRoutes onBrokenMarkdownLinks'.split(
    ' ',
  );
const COMPONENTS_FILES = ['js', 'jsx', 'ts', 'tsx'].flatMap((extension) => [
  `MDXComponents.${extension}`,
  `MDXComponents/index.${extension}`,
]);

/** Reads `docusaurus.config.*` as a Lectern config, and lists what has no counterpart. */
export async function readDocusaurus(file: string, root: string): Promise<ConfigSource> {
  const data = await runConfig(file);
  const config = new Settings(data.value).ignore(...NO_EFFECT);
  const omissions = new Omissions(data);
  const { missingRoutes, oldPathsOf, value: fromPlugins } = mapPlugins(config, root, omissions);

  const themeFolder = join(root, 'src/theme');
  for (const name of namesIn(themeFolder)) {
    if (!/^(MDXComponents\b|\.)/.test(name))
      omissions.at({ file: join(themeFolder, name), line: 1 }, 'Swizzling');
  }

  const theme = config.part('themeConfig');
  const mapped = mapThemeConfig(theme, missingRoutes, omissions);
  const originals = {
    title: fieldOf(mapped.navbar, 'title'),
    copyright: fieldOf(mapped.footer, 'copyright'),
  };
  const strictness = (key: string, usual: string) =>
    (config.text(key) ?? usual) === 'throw' ? 'error' : 'warn';
  config.part('markdown').ignore('mermaid', 'format', 'hooks', 'mdx1Compat');
  const value = {
    ...fromPlugins,
    ...mapped,
    ...config.pick('title', 'url'),
    description: config.get('tagline') || undefined,
    base: config.get('baseUrl'),
    favicon: fromRoot(config.get('favicon')),
    brokenLinks: strictness('onBrokenLinks', 'throw'),
    brokenAnchors: strictness('onBrokenAnchors', 'warn'),
    locales: await mapLocales(config.part('i18n'), root, originals),
    head: mapHead(config, theme),
    components: findFile(themeFolder, COMPONENTS_FILES),
    search: theme.keys.includes('algolia') ? mapAlgolia(theme.part('algolia')) : undefined,
  };
  if (String(fieldOf(data.value, 'staticDirectories')) === 'static') config.ignore('staticDirectories');

  const siteConfig = {
    ...config.pick('title', 'tagline', 'url', 'customFields', 'organizationName', 'projectName'),
    themeConfig: config.get('themeConfig'),
  };
  for (const path of config.unread()) omissions.inConfig(`The setting "${path.join('.')}"`, ...path);
  return {
    data: { ...data, value },
    conventions: { ...docusaurusConventions, missingRoutes, oldPathsOf },
    notices: omissions.notices,
    docusaurus: siteConfig,
  };
}

function mapAlgolia(algolia: Settings): Record<string, unknown> {
  const keys =
    'appId apiKey indexName contextualSearch externalUrlRegex replaceSearchResultPathname searchPagePath askAi placeholder translations';
  return algolia.pick(...keys.split(' '), 'searchParameters');
}
