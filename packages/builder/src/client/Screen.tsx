import { LecternProvider, Page, type LecternProviderProps, type PageProps } from '@lectern/theme';
import type { CSSProperties } from 'react';

export interface ScreenProps extends Omit<LecternProviderProps, 'children'>, PageProps {
  /** Read out by screen readers when it changes: the title, after a navigation. */
  announcement?: string;
}

const offScreen: CSSProperties = {
  position: 'fixed',
  top: 0,
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
};

/** The tree that the server renders and the browser hydrates. */
export function Screen({ page, modules, loading, failure, announcement, ...provided }: ScreenProps) {
  return (
    <LecternProvider {...provided}>
      <Page page={page} modules={modules} loading={loading} failure={failure} />
      <div aria-live="assertive" aria-atomic style={offScreen}>
        {announcement}
      </div>
    </LecternProvider>
  );
}
