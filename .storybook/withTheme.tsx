import { createMemoryStorage, LecternProvider, type LecternProviderProps } from '@lectern/theme';
import type { Decorator } from '@storybook/react-vite';
import { useLayoutEffect, useMemo, useState } from 'react';
import { action } from 'storybook/actions';
import { brands } from './brands.ts';

const navigate = action('navigate');

interface StoryProviderProps extends Partial<LecternProviderProps> {
  mode: string;
  direction: string;
  brand: keyof typeof brands;
}

function StoryProvider({ mode, direction, brand, ...props }: StoryProviderProps) {
  const [storage] = useState(createMemoryStorage);
  const { title, css } = brands[brand];
  const site = useMemo(() => ({ title, base: '/' }), [title]);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = mode;
    document.documentElement.dir = direction;
  }, [mode, direction]);
  return (
    <LecternProvider
      site={site}
      location={{ pathname: '/' }}
      storage={storage}
      navigate={navigate}
      {...props}
    >
      {css && <style>{css}</style>}
      {props.children}
    </LecternProvider>
  );
}

/** Applies the toolbar's choices. A story sets any prop of the provider through its `lectern` parameter. */
export const withTheme: Decorator = (Story, { parameters, globals }) => (
  <StoryProvider
    mode={globals.mode}
    direction={globals.direction}
    brand={globals.brand}
    {...parameters.lectern}
  >
    <Story />
  </StoryProvider>
);
