import '@lectern/theme/fonts.css';
import './preview.css';
import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { screens } from '../stories/fixtures/screens.ts';
import { brands } from './brands.ts';
import { keepLinksInStory } from './keepLinksInStory.ts';
import { mountWithEffects } from './mountWithEffects.ts';
import { withTheme } from './withTheme.tsx';
import { workshopTheme } from './workshopTheme.ts';

addEventListener('click', keepLinksInStory);
// The default of one second is too short for lazy code on a busy machine.
configure({ asyncUtilTimeout: 30_000 });

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    // The panel serves people. Tests have axeInBothModes.ts.
    a11y: { test: navigator.webdriver ? 'off' : 'error' },
    backgrounds: { disable: true },
    chromatic: { modes: { light: { mode: 'light' }, dark: { mode: 'dark' } } },
    controls: { expanded: true, sort: 'requiredFirst' },
    docs: { theme: workshopTheme, codePanel: true },
    options: {
      storySort: { order: ['Guide', 'Theme', ['Pages', 'Layouts', 'Content', 'Features', 'Primitives']] },
    },
    viewport: { options: screens },
  },
  globalTypes: {
    mode: {
      description: 'Colour mode',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
    direction: {
      description: 'Text direction',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'ltr', title: 'Left to right', icon: 'alignleft' },
          { value: 'rtl', title: 'Right to left', icon: 'alignright' },
        ],
      },
    },
    brand: {
      description: 'Brand',
      toolbar: {
        dynamicTitle: true,
        icon: 'paintbrush',
        items: Object.entries(brands).map(([value, { label }]) => ({ value, title: label })),
      },
    },
  },
  initialGlobals: { mode: 'light', direction: 'ltr', brand: 'stratus' },
  decorators: [withTheme],
  mount: mountWithEffects,
};

export default preview;
