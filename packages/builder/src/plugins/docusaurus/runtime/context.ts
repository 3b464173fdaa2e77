import { formatLabel, isExternal, withBase } from '@lectern/theme/model';
import { createElement, Fragment, type ReactNode } from 'react';

export interface SiteContext {
  siteConfig: { url?: string; baseUrl: string; [key: string]: unknown };
  i18n: { defaultLocale: string; currentLocale: string; locales: string[] };
  codeTranslations: Record<string, string>;
}

interface Message {
  id?: string;
  message?: string;
}

/** The parts of Docusaurus's client API that depend on a site's config. */
export function createSiteApi(context: SiteContext) {
  const { url = '', baseUrl } = context.siteConfig;

  function withBaseUrl(path: string, options?: { absolute?: boolean }): string {
    if (!path || path.startsWith('#') || isExternal(path)) return path;
    return (options?.absolute ? url : '') + withBase(path.replace(/^\/?/, '/'), baseUrl);
  }

  const lookUp = ({ id, message }: Message) =>
    context.codeTranslations[id ?? message ?? ''] ?? message ?? id ?? '';

  return {
    useDocusaurusContext: () => context,
    useBaseUrl: withBaseUrl,
    useBaseUrlUtils: () => ({ withBaseUrl }),
    translate: (message: Message, values: Record<string, string | number> = {}) =>
      formatLabel(lookUp(message), values),
    Translate({
      id,
      children,
      values = {},
    }: {
      id?: string;
      children?: string;
      values?: Record<string, ReactNode>;
    }) {
      const parts = lookUp({ id, message: children }).split(/(\{\w+\})/);
      return createElement(
        Fragment,
        null,
        ...parts.map((part, index) => (index % 2 ? (values[part.slice(1, -1)] ?? part) : part)),
      );
    },
  };
}
