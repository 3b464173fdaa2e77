import type { Brand, PresetName } from './brand.ts';

/** The looks that a brand may start from. None of them downloads a font that the theme lacks. */
export const presets: Record<PresetName, Brand<never>> = {
  classic: {},
  paper: {
    accent: { light: '#9c3d10', dark: '#f2a978' },
    gray: 'stone',
    colors: {
      light: {
        accentSoft: '#f8e8d6',
        canvas: '#fcf9f2',
        surface: '#f6f1e6',
        raised: '#fffdf8',
        fill: '#efe9db',
        border: '#e2dac8',
      },
      dark: { canvas: '#181410', surface: '#1f1a15', raised: '#26201a', fill: '#2d2720', border: '#3a3229' },
    },
    statusColors: { info: '#2c5f7c', success: '#47651f', danger: '#b01e3c', special: '#7d3c78' },
    codeColors: { function: '#2c5f7c' },
    fonts: { text: 'system-serif', code: 'system-mono' },
    radius: 3,
  },
  terminal: {
    accent: { light: '#111111', dark: '#c2f542' },
    gray: 'neutral',
    colors: {
      light: { accentSoft: '#e0fa9c', accentHover: '#3f5a00', onAccent: '#d4ff5e', border: '#d4d4d4' },
      dark: { canvas: '#080808', surface: '#121212', border: '#303030' },
    },
    codeColors: {
      background: '#121212',
      keyword: '#ff8ad1',
      string: '#c2f542',
      number: '#ffc457',
      function: '#6fe0f2',
    },
    fonts: { heading: 'geist-mono' },
    radius: 0,
  },
  bloom: {
    accent: { light: '#a21caf', dark: '#f0a3fb' },
    gray: 'mauve',
    colors: {
      light: {
        canvas: '#fdfaff',
        surface: '#f8f2fd',
        fill: '#f2eafa',
        border: '#e9def4',
        heading: '#2a1045',
      },
      dark: {
        accentSoft: '#37184a',
        canvas: '#160d24',
        surface: '#1d132e',
        raised: '#241838',
        fill: '#2c1f43',
        border: '#382a52',
      },
    },
    statusColors: { info: '#3f51d6', success: '#0b7266', special: '#6d28d9' },
    codeColors: { background: { light: '#24153d', dark: '#1d132e' } },
    fonts: { text: 'system-rounded' },
    radius: { chip: 10, control: 16, block: 20, dialog: 24 },
  },
};
