import codeTranslations from '@generated/codeTranslations';
import siteConfig from '@generated/docusaurus.config';
import i18n from '@generated/i18n';
import siteMetadata from '@generated/site-metadata';

const context = { siteConfig, siteMetadata, i18n, codeTranslations };

export const useDocusaurusContext = () => context;
export const useThemeConfig = () => siteConfig.themeConfig;
