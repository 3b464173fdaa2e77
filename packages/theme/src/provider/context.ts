import { createContext, useContext, type ComponentProps, type ComponentType } from 'react';
import {
  defaultLabels,
  type Labels,
  type PageData,
  type PageFeedback,
  type SidebarItem,
  type SiteData,
} from '../model/index.ts';
import type { NavbarItemTypes, ThemeOverrides } from './overrides.ts';
import type { SearchProvider } from './search.ts';
import { createBrowserStorage, type ThemeStorage } from './storage.ts';

export interface ThemeLocation {
  /** As in the address bar: with the base path, percent-encoded. */
  pathname: string;
  search?: string;
  hash?: string;
}

export type LinkComponent = ComponentType<ComponentProps<'a'> & { href: string }>;

export interface NavigateOptions {
  /** Adds no step to the history. */
  replace?: boolean;
  /** Leaves the scroll position and the focus as they are, for a page that keeps its state in the address. */
  keepPosition?: boolean;
}

export interface ThemeEnvironment {
  site: SiteData;
  labels: Labels;
  storage: ThemeStorage;
  linkComponent: LinkComponent | 'a';
  navigate: (href: string, options?: NavigateOptions) => void;
  loadSidebarItems: (id: string) => Promise<SidebarItem[]>;
  loadSearch: () => Promise<SearchProvider>;
  overrides?: ThemeOverrides;
  navbarItemTypes?: NavbarItemTypes;
  onFeedback?: (feedback: PageFeedback) => void | Promise<unknown>;
}

export const defaultEnvironment: ThemeEnvironment = {
  site: { title: '', base: '/' },
  labels: defaultLabels,
  storage: createBrowserStorage(),
  linkComponent: 'a',
  navigate: (href, options) => (options?.replace ? location.replace(href) : location.assign(href)),
  loadSidebarItems: (id) =>
    Promise.reject(
      new Error(
        `Sidebar branch "${id}" has no items. Give it some, or pass loadSidebarItems to LecternProvider.`,
      ),
    ),
  loadSearch: () => Promise.reject(new Error('Search has no provider. Pass loadSearch to LecternProvider.')),
};

export const EnvironmentContext = createContext(defaultEnvironment);

// Apart from the rest, so that a navigation renders only what depends on the address.
export const LocationContext = createContext<ThemeLocation>({ pathname: '/' });

export const PageContext = createContext<PageData | undefined>(undefined);

export const useEnvironment = () => useContext(EnvironmentContext);
export const useSite = () => useEnvironment().site;
export const useLabels = () => useEnvironment().labels;
export const useThemeLocation = () => useContext(LocationContext);
export const useThemeNavigate = () => useEnvironment().navigate;
/** The data of the page on screen. It is undefined outside `Page`. */
export const usePage = () => useContext(PageContext);
