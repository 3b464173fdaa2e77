import '@lectern/theme/fonts.css';
import { createMemoryStorage, LecternProvider, type LecternProviderProps } from '@lectern/theme';
import type { Preview } from '@storybook/react-vite';
import { useState } from 'react';

/** A story sets any prop of the provider through its `lectern` parameter. */
function StoryProvider(props: Partial<LecternProviderProps>) {
  const [storage] = useState(createMemoryStorage);
  return (
    <LecternProvider
      site={{ title: 'Stratus', base: '/' }}
      location={{ pathname: '/' }}
      storage={storage}
      {...props}
    />
  );
}

const preview: Preview = {
  tags: ['autodocs'],
  parameters: { a11y: { test: 'error' } },
  decorators: [
    (Story, { parameters }) => (
      <StoryProvider {...parameters.lectern}>
        <Story />
      </StoryProvider>
    ),
  ],
};

export default preview;
