import { Page } from '@lectern/theme';
import { compileBrand, type PresetName } from '@lectern/theme/design';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { docPageAt } from '../../fixtures/pages.ts';
import { on, wholeWindow } from '../../fixtures/screens.ts';
import { loadSidebarItems } from '../../fixtures/sidebar.ts';
import { site } from '../../fixtures/site.ts';

const pathname = '/features/domains/';

/** One page in each preset. The toolbar's brand menu shows any other story in them. */
const meta = {
  title: 'Theme/Layouts/Presets',
  component: Page,
  tags: ['!autodocs'],
  args: { page: docPageAt(pathname) },
  parameters: { ...wholeWindow, lectern: { site, location: { pathname }, loadSidebarItems } },
} satisfies Meta<typeof Page>;

export default meta;

const storyOf = (preset: PresetName): StoryObj<typeof meta> => ({
  globals: { ...on('desktop'), brand: preset },
  async play({ canvas, globals }) {
    const { accent } = compileBrand({ preset }).colors[globals.mode === 'dark' ? 'dark' : 'light'];
    const title = getComputedStyle(canvas.getByRole('heading', { level: 1 }));
    await expect(title.getPropertyValue('--lectern-color-accent')).toBe(accent);
  },
});

export const Paper = storyOf('paper');
export const Terminal = storyOf('terminal');
export const Bloom = storyOf('bloom');
