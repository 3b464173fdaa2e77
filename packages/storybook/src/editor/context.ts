import type { CompiledBrand, withPreset } from '@lectern/theme/design';
import { createContext, useContext } from 'react';
import type { BrandEditor, EditorState } from './BrandEditor.ts';

export interface Editing extends EditorState {
  editor: BrandEditor;
  /** The brand, merged with its preset. */
  full: ReturnType<typeof withPreset<string[]>>;
  compiled: CompiledBrand;
  /** Changes one value, by a path such as `statusColors.info`. */
  set: (path: string, value: unknown) => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('This control must be inside the brand editor’s panel.');
  return editing;
}
