import { createContext, useContext, useMemo, type ReactNode } from 'react';
import { defaultApiLabels, type ApiLabels } from '../model/labels.ts';
import type { TryItLabels } from '../sandbox/labels.ts';

const LabelsContext = createContext(defaultApiLabels);

export const useApiLabels = () => useContext(LabelsContext);

export interface ApiLabelsProviderProps {
  /** Replacements for any of the strings. */
  labels: Partial<ApiLabels & TryItLabels>;
  /** The components that use the strings. */
  children?: ReactNode;
}

/** Gives the reference's components other strings than the English ones. */
export function ApiLabelsProvider({ labels, children }: ApiLabelsProviderProps) {
  const value = useMemo(() => ({ ...defaultApiLabels, ...labels }), [labels]);
  return <LabelsContext value={value}>{children}</LabelsContext>;
}
