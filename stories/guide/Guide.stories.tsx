import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Colour as ColourPage } from './Colour.tsx';
import { Introduction as IntroductionPage } from './Introduction.tsx';
import { Motion as MotionPage } from './Motion.tsx';
import { Spacing as SpacingPage } from './Spacing.tsx';
import { Type as TypePage } from './Type.tsx';

export default { title: 'Guide', tags: ['!autodocs'] } satisfies Meta;

export const Introduction: StoryObj = { render: () => <IntroductionPage /> };
export const Colour: StoryObj = { render: () => <ColourPage /> };

export const Type: StoryObj = {
  render: () => <TypePage />,
  async play({ canvas }) {
    await expect(canvas.getByRole('row', { name: /^Section / })).toHaveTextContent('24 / 32600-0.015em');
    await expect(canvas.getByRole('row', { name: /^Navbar, buttons/ })).toHaveTextContent('14 / 205000');
  },
};

export const Spacing: StoryObj = { render: () => <SpacingPage /> };
export const Motion: StoryObj = { render: () => <MotionPage /> };
