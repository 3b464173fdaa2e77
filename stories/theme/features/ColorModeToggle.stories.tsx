import { ColorModeToggle } from '@lectern/theme';
import type { ColorModeConfig } from '@lectern/theme/model';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { site } from '../../fixtures/site.ts';

const root = document.documentElement.dataset;

const meta = {
  title: 'Theme/Features/ColorModeToggle',
  component: ColorModeToggle,
} satisfies Meta<typeof ColorModeToggle>;

export default meta;
type Story = StoryObj<typeof meta>;

const configured = (colorMode: ColorModeConfig) => ({ lectern: { site: { ...site, colorMode } } });

const stepsThrough =
  (first: string, ...choices: string[]): Story['play'] =>
  async ({ canvas, userEvent }) => {
    const toolbarMode = root.theme;
    const deviceMode = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const toggle = canvas.getByRole('button', { name: `Switch colour mode (currently ${first})` });
    for (const choice of choices) {
      await userEvent.click(toggle);
      await expect(toggle).toHaveAccessibleName(`Switch colour mode (currently ${choice})`);
      await expect(root.theme).toBe(choice === 'system' ? deviceMode : choice);
    }
    root.theme = toolbarMode;
    delete root.themeChoice;
  };

export const Default: Story = { play: stepsThrough('system', 'light', 'dark', 'system') };

export const IgnoringTheSystem: Story = {
  parameters: configured({ respectPrefersColorScheme: false }),
  play: stepsThrough('light', 'dark', 'light'),
};

export const DarkByDefault: Story = {
  parameters: configured({ respectPrefersColorScheme: false, defaultMode: 'dark' }),
  play: stepsThrough('dark', 'light', 'dark'),
};

export const Disabled: Story = {
  tags: ['mechanics'],
  parameters: configured({ disableSwitch: true }),
  async play({ canvas }) {
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};
