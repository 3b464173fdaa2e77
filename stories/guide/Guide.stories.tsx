import { accentColors } from '@lectern/theme/design';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Colour as ColourPage } from './Colour.tsx';
import { Introduction as IntroductionPage } from './Introduction.tsx';
import { Motion as MotionPage } from './Motion.tsx';
import { Spacing as SpacingPage } from './Spacing.tsx';
import { Type as TypePage } from './Type.tsx';
import { YourAccent as AccentPage } from './YourAccent.tsx';

export default { title: 'Guide', tags: ['!autodocs'] } satisfies Meta;

export const Introduction: StoryObj = { render: () => <IntroductionPage /> };
export const Colour: StoryObj = { render: () => <ColourPage /> };

export const YourAccent: StoryObj<{ accent: string }> = {
  args: { accent: '#ff5a1f' },
  argTypes: { accent: { control: 'color' } },
  render: (args) => <AccentPage {...args} />,
  async play({ args, canvas }) {
    const { light, dark } = accentColors(args.accent);
    const painted = canvas
      .getAllByRole('link')
      .map((link) => getComputedStyle(link).getPropertyValue('--lectern-color-accent'));
    await expect(painted).toEqual([light.accent, dark.accent]);
  },
};

export const Type: StoryObj = { render: () => <TypePage /> };
export const Spacing: StoryObj = { render: () => <SpacingPage /> };
export const Motion: StoryObj = { render: () => <MotionPage /> };
