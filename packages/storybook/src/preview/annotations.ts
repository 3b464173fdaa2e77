import type { Preview } from '@storybook/react-vite';
import { brandMenu, presetBrands } from '../brand/menu.ts';
import { keepLinksInStory } from './keepLinksInStory.ts';
import { screens } from './screens.ts';
import { loadBrandFiles, withLectern } from './withLectern.tsx';

addEventListener('click', keepLinksInStory);

const annotations: Preview = {
  parameters: { backgrounds: { disable: true }, viewport: { options: screens } },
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
    brand: brandMenu(presetBrands),
    design: { description: "The brand editor's brand, encoded" },
  },
  initialGlobals: { mode: 'light', direction: 'ltr', brand: 'classic', design: '' },
  loaders: [loadBrandFiles],
  decorators: [withLectern],
};

export default annotations;
