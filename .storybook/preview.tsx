import '@lectern/theme/fonts.css';
import type { Preview } from '@storybook/react-vite';
import { withTheme } from './withTheme.tsx';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: { a11y: { test: 'error' }, backgrounds: { disable: true } },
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
  },
  initialGlobals: { mode: 'light' },
  decorators: [withTheme],
};

export default preview;
