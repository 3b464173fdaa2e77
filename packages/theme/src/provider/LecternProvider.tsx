import { useEffect, useMemo, type ReactNode } from 'react';
import { defaultLabels, type Labels, type SiteData } from '../model/index.ts';
import { EARLY_TABS_ID } from '../model/tabChoices.ts';
import {
  defaultEnvironment,
  EnvironmentContext,
  LocationContext,
  type ThemeEnvironment,
  type ThemeLocation,
} from './context.ts';
import type { NavbarItemTypes, ThemeOverrides } from './overrides.ts';
import { usePageViews, type PageView } from './pageViews.ts';
import { useColorModeOnRoot } from './useColorMode.ts';

/** The code that a site adds to the theme. Under the builder, it is the default export of the `theme` module. */
export interface SiteTheme {
  /** Replacements for the theme's parts. Each receives the part's props, and the part itself as `Default`. */
  overrides?: ThemeOverrides;
  /** A component for each navbar item type of the site's own. */
  navbarItemTypes?: NavbarItemTypes;
  /** Called for the first page, and once after each navigation. */
  onPageView?: (view: PageView) => void;
  /** Takes the answers to “Was this page helpful?”. If it throws or rejects, the reader is offered Retry. */
  onFeedback?: ThemeEnvironment['onFeedback'];
}

export interface LecternProviderProps extends SiteTheme {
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
  /** Loads what search runs on, when a reader first shows intent. Keep it the same function between renders. */
  loadSearch?: ThemeEnvironment['loadSearch'];
  /** The page, or any components of the theme. */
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
  loadSearch = defaultEnvironment.loadSearch,
  overrides,
  navbarItemTypes,
  onPageView,
  onFeedback,
  children,
}: LecternProviderProps) {
  useColorModeOnRoot(storage, site.colorMode);
  usePageViews(location, onPageView);
  // The tabs have read the reader's choices by now, and take over from the boot script.
  useEffect(() => document.getElementById(EARLY_TABS_ID)?.remove(), []);
  const environment = useMemo(
    () => ({
      site,
      labels: { ...defaultLabels, ...labels },
      linkComponent,
      navigate,
      storage,
      loadSidebarItems,
      loadSearch,
      overrides,
      navbarItemTypes,
      onFeedback,
    }),
    [
      site,
      labels,
      linkComponent,
      navigate,
      storage,
      loadSidebarItems,
      loadSearch,
      overrides,
      navbarItemTypes,
      onFeedback,
    ],
  );
  return (
    <EnvironmentContext value={environment}>
      <LocationContext value={location}>{children}</LocationContext>
    </EnvironmentContext>
  );
}
