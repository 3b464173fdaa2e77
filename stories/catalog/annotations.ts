import type { Preview } from '@storybook/react-vite';
import { lazy } from 'react';
import { extractArgTypes } from './controls/argTypes.ts';
import { fitControls, nameMappedArgs } from './controls/fitControls.tsx';
import { withControlGuard } from './controls/withControlGuard.tsx';
import { fitScreen } from './frame/fitScreen.ts';
import { stayInFrame } from './frame/stayInFrame.ts';

stayInFrame();

// On demand, since every preview frame runs this file and none of them shows a Docs page.
const container = lazy(async () => ({
  default: (await import('./page/CatalogContainer.tsx')).CatalogContainer,
}));
const page = lazy(async () => ({ default: (await import('./page/ComponentPage.tsx')).ComponentPage }));

/** The Docs pages, the controls, and what lets a story play in any frame. */
const annotations: Preview = {
  parameters: { docs: { container, page, extractArgTypes } },
  argTypesEnhancers: [fitControls],
  argsEnhancers: [nameMappedArgs],
  decorators: [withControlGuard],
  beforeEach: fitScreen,
};

export default annotations;
