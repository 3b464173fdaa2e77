import allDocs from '@generated/lectern/versions';
import { usePreferredVersion, useThemeLocation } from '@lectern/theme';
import { isSamePage, isWithin } from '@lectern/theme/model';
import { DEFAULT_PLUGIN_ID, found, required, type DataOptions } from '../core/plugins.ts';
import type { GlobalDocsData, GlobalVersion } from '../dataTypes.ts';

/** Of several whose path holds the page, the one with the longest. */
const nearest = <Item>(items: Item[], pathOf: (item: Item) => string, pathname: string) =>
  items
    .filter((item) => isWithin(pathOf(item), pathname))
    .sort((a, b) => pathOf(b).length - pathOf(a).length)[0];

const activeIn = ({ versions }: GlobalDocsData, pathname: string) =>
  nearest(versions, ({ path }) => path, pathname);

export const useAllDocsData = () => allDocs;
export const useDocsData = (id = DEFAULT_PLUGIN_ID) =>
  required(allDocs[id], `docs plugin with the id "${id}"`);
export const useVersions = (id?: string) => useDocsData(id).versions;
export const useActiveVersion = (id?: string) => activeIn(useDocsData(id), useThemeLocation().pathname);

export function useLatestVersion(id?: string): GlobalVersion {
  const versions = useVersions(id);
  return required(versions.find(({ isLast }) => isLast) ?? versions[0], 'version of the docs');
}

export function useActivePlugin(options?: DataOptions) {
  const { pathname } = useThemeLocation();
  const all = Object.entries(allDocs).map(([pluginId, pluginData]) => ({ pluginId, pluginData }));
  return found(
    nearest(all, ({ pluginData }) => pluginData.path, pathname),
    `docs plugin for ${pathname}`,
    options,
  );
}

export function useActivePluginAndVersion(options?: DataOptions) {
  const { pathname } = useThemeLocation();
  const activePlugin = useActivePlugin(options);
  return activePlugin && { activePlugin, activeVersion: activeIn(activePlugin.pluginData, pathname) };
}

export function useActiveDocContext(id?: string) {
  const { pathname } = useThemeLocation();
  const activeVersion = useActiveVersion(id);
  const activeDoc = activeVersion?.docs.find(({ path }) => isSamePage(path, pathname));
  const alternates = useVersions(id).flatMap(({ name, docs }) =>
    docs.filter((doc) => doc.id === activeDoc?.id).map((doc) => [name, doc] as const),
  );
  return { activeVersion, activeDoc, alternateDocVersions: Object.fromEntries(alternates) };
}

export function useDocVersionSuggestions(id?: string) {
  const latestVersionSuggestion = useLatestVersion(id);
  const latestDocSuggestion = useActiveDocContext(id).alternateDocVersions[latestVersionSuggestion.name];
  return { latestVersionSuggestion, latestDocSuggestion };
}

export function useDocsPreferredVersion(id = DEFAULT_PLUGIN_ID) {
  const [preferred, savePreferredVersionName] = usePreferredVersion(id);
  const preferredVersion = useVersions(id).find(({ name }) => name === preferred) ?? null;
  return { preferredVersion, savePreferredVersionName };
}

export function useDocsPreferredVersionByPluginId() {
  return Object.fromEntries(
    // oxlint-disable-next-line react/rules-of-hooks -- the list is fixed when the site is built
    Object.keys(allDocs).map((id) => [id, useDocsPreferredVersion(id).preferredVersion]),
  );
}

/** The versions that a link outside the docs should lead to, the best first. */
export function useDocsVersionCandidates(id?: string): GlobalVersion[] {
  const all = [useActiveVersion(id), useDocsPreferredVersion(id).preferredVersion, useLatestVersion(id)];
  return [...new Set(all)].flatMap((version) => version ?? []);
}

export function useLayoutDoc(docId: string, id?: string) {
  const versions = useDocsVersionCandidates(id);
  const doc = versions.flatMap(({ docs }) => docs).find((other) => other.id === docId);
  const isDraft = versions.some(({ draftIds }) => draftIds.includes(docId));
  return !doc && isDraft ? null : required(doc, `page with the id "${docId}"`);
}

export function useLayoutDocsSidebar(name: string, id?: string) {
  const sidebars = useDocsVersionCandidates(id).flatMap((version) => version.sidebars[name] ?? []);
  return required(sidebars[0], `sidebar "${name}"`);
}
