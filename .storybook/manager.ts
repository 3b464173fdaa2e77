import { addons } from 'storybook/manager-api';
import { workshopTheme } from './workshopTheme.ts';

addons.setConfig({
  theme: workshopTheme,
  layoutCustomisations: {
    // The guide is for reading, except where it has a control.
    showPanel: ({ storyId = '' }, shown) =>
      shown && (!storyId.startsWith('guide--') || storyId === 'guide--your-accent'),
  },
});
