import { useMemo, type ReactNode } from 'react';
import { defaultLabels, type Labels, type SiteData } from '../model/index.ts';
import {
  defaultEnvironment,
  EnvironmentContext,
  LocationContext,
  type ThemeEnvironment,
  type ThemeLocation,
} from './context.ts';
import { useColorModeOnRoot } from './useColorMode.ts';

export interface LecternProviderProps {
  /** What every page shares: title, base path, navbar, footer. */
  site: SiteData;
  /** The current address, which decides the active links. */
  location: ThemeLocation;
  /** Replacements for any of the theme's strings. */
  labels?: Partial<Labels>;
  /** Renders links within the site. A plain `<a>` by default. */
  linkComponent?: ThemeEnvironment['linkComponent'];
  /** Goes to a page. A full page load by default. */
  navigate?: ThemeEnvironment['navigate'];
  /** Keeps the reader's choices. `localStorage` by default. */
  storage?: ThemeEnvironment['storage'];
  /** Fetches a sidebar branch that was left out of the page. */
  loadSidebarItems?: ThemeEnvironment['loadSidebarItems'];
  children?: ReactNode;
}

/** Gives the theme its site, links, navigation and storage, so that it depends on no router or builder. */
export function LecternProvider({
  site,
  location,
  labels,
  linkComponent = defaultEnvironment.linkComponent,
  navigate = defaultEnvironment.navigate,
  storage = defaultEnvironment.storage,
  loadSidebarItems = defaultEnvironment.loadSidebarItems,
  children,
}: LecternProviderProps) {
  useColorModeOnRoot(storage, site.colorMode);
  const environment = useMemo(
    () => ({
      site,
      labels: { ...defaultLabels, ...labels },
      linkComponent,
      navigate,
      storage,
      loadSidebarItems,
    }),
    [site, labels, linkComponent, navigate, storage, loadSidebarItems],
  );
  return (
    <EnvironmentContext value={environment}>
      <LocationContext value={location}>{children}</LocationContext>
    </EnvironmentContext>
  );
}
