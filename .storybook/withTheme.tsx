import { createMemoryStorage, LecternProvider, type LecternProviderProps } from '@lectern/theme';
import type { Decorator } from '@storybook/react-vite';
import { useLayoutEffect, useState } from 'react';

function StoryProvider({ mode, ...props }: Partial<LecternProviderProps> & { mode: string }) {
  const [storage] = useState(createMemoryStorage);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = mode;
  }, [mode]);
  return (
    <LecternProvider
      site={{ title: 'Stratus', base: '/' }}
      location={{ pathname: '/' }}
      storage={storage}
      {...props}
    />
  );
}

/** Applies the toolbar's choices. A story sets any prop of the provider through its `lectern` parameter. */
export const withTheme: Decorator = (Story, { parameters, globals }) => (
  <StoryProvider mode={globals.mode} {...parameters.lectern}>
    <Story />
  </StoryProvider>
);
