import '@lectern/theme/fonts.css';
import './preview.css';
import { brandMenu } from '@lectern/storybook';
import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { brands } from './brands.ts';
import { mountWithEffects } from './mountWithEffects.ts';
import { workshopTheme } from './workshopTheme.ts';

// The default of one second is too short for lazy code on a busy machine.
configure({ asyncUtilTimeout: 30_000 });

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    // The addon's check is for people who browse the stories. Tests run axeInBothModes.ts instead.
    a11y: { test: navigator.webdriver ? 'off' : 'error' },
    chromatic: { modes: { light: { mode: 'light' }, dark: { mode: 'dark' } } },
    controls: { expanded: true, sort: 'requiredFirst' },
    docs: { theme: workshopTheme, codePanel: true },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Gallery',
          'Brand',
          'Guide',
          'Theme',
          ['Pages', 'Layouts', 'Content', 'Features', 'Primitives'],
        ],
      },
    },
  },
  globalTypes: { brand: brandMenu(brands) },
  initialGlobals: { brand: 'stratus' },
  mount: mountWithEffects,
};

export default preview;
