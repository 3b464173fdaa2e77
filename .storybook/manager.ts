import { addons } from 'storybook/manager-api';
import { workshopTheme } from './workshopTheme.ts';

addons.setConfig({
  theme: workshopTheme,
  selectedPanel: 'addon-controls',
  layoutCustomisations: {
    // The guide is for reading.
    showPanel: ({ storyId = '' }, shown) => shown && !storyId.startsWith('guide--'),
  },
});
