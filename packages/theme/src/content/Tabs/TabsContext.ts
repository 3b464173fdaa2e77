import { createContext, type ReactNode } from 'react';

export interface Tab {
  value: string;
  label: ReactNode;
}

export interface TabsState {
  id: string;
  tabs: Tab[];
  selected: string | undefined;
  /** Shows a tab here alone, without making it the reader's preference. */
  show: (value: string) => void;
}

export const TabsContext = createContext<TabsState | undefined>(undefined);
