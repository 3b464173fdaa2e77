import docs from '@generated/lectern/docs';
import sidebars from '@generated/lectern/sidebars';
import { useMemo } from 'react';
import { required } from '../core/plugins.ts';
import { usePageVersion } from './useDoc.ts';

export function useDocsVersion() {
  const { pluginId, name, version, versions } = usePageVersion();
  const { label = name, isLast = true } = version ?? {};
  const isNewer =
    versions.findIndex((other) => other === version) < versions.findIndex((other) => other.isLast);
  return useMemo(
    () => ({
      pluginId,
      version: name,
      label,
      isLast,
      banner: isLast ? null : isNewer ? 'unreleased' : 'unmaintained',
      badge: versions.length > 1,
      noIndex: false,
      className: `docs-version-${name}`,
      docs: docs[pluginId]?.[name] ?? {},
      docsSidebars: sidebars[pluginId]?.[name] ?? {},
    }),
    [pluginId, name, label, isLast, isNewer, versions.length],
  );
}

export function useDocById(id?: string) {
  const { pluginId, name } = usePageVersion();
  return id ? required(docs[pluginId]?.[name]?.[id], `page with the id "${id}"`) : undefined;
}
