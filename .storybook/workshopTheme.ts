import { create } from 'storybook/theming';
// By path: Storybook bundles its own interface without our export conditions, perhaps before any build.
import { lightColors as color } from '../packages/theme/src/tokens/palette.ts';
import { scales } from '../packages/theme/src/tokens/scales.ts';

/** Storybook's own interface, in the theme's colours. */
export const workshopTheme = create({
  base: 'light',
  brandTitle: 'Lectern',
  fontBase: `'Inter Variable', ${scales.font.sans}`,
  fontCode: `'Geist Mono Variable', ${scales.font.mono}`,
  colorPrimary: color.accent,
  colorSecondary: color.accent,
  appBg: color.surface,
  appContentBg: color.canvas,
  appBorderColor: color.border,
  appBorderRadius: 6,
  textColor: color.heading,
  textMutedColor: color.muted,
  barTextColor: color.muted,
  barHoverColor: color.accentHover,
  barSelectedColor: color.accent,
  inputBorder: color.borderControl,
});
