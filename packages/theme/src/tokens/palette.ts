export const lightColors = {
  canvas: '#ffffff',
  surface: '#f7f8fa',
  raised: '#ffffff',
  fill: '#eef0f4',
  border: '#e2e5eb',
  borderControl: '#828a9a',
  heading: '#11141c',
  text: '#333a48',
  muted: '#5b6475',
  accent: '#2450d6',
  accentSoft: '#edf2ff',
  accentHover: '#1a3da8',
  onAccent: '#ffffff',
  info: '#09648f',
  infoSoft: '#e8f5fc',
  success: '#126e45',
  successSoft: '#ebf8f0',
  warning: '#8a5200',
  warningSoft: '#fff6e3',
  danger: '#b8232f',
  dangerSoft: '#fef0f0',
  special: '#7238c4',
  specialSoft: '#f5f0ff',
};

export type Palette = typeof lightColors;

export const darkColors: Palette = {
  canvas: '#0e1015',
  surface: '#151820',
  raised: '#1b1f29',
  fill: '#222733',
  border: '#282d3a',
  borderControl: '#6d768a',
  heading: '#f3f5f9',
  text: '#c8cdd8',
  muted: '#98a1b3',
  accent: '#8fb0ff',
  accentSoft: '#17223f',
  accentHover: '#b6ccff',
  onAccent: '#0e1015',
  info: '#72c6f2',
  infoSoft: '#0f2635',
  success: '#62d39b',
  successSoft: '#10261e',
  warning: '#f0bb5e',
  warningSoft: '#2a2112',
  danger: '#ff949a',
  dangerSoft: '#2f181c',
  special: '#c7a6ff',
  specialSoft: '#241b3a',
};

export const palettes = { light: lightColors, dark: darkColors };

/** The colours that text may stand on. */
export const backgrounds = [
  'canvas',
  'surface',
  'raised',
  'fill',
  'accentSoft',
  'infoSoft',
  'successSoft',
  'warningSoft',
  'dangerSoft',
  'specialSoft',
] as const;
