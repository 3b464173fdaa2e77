import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';

/** Declared here, since `culori` has no types of its own for a user's compiler to find. */
export interface Oklch {
  mode: 'oklch';
  l: number;
  c: number;
  h?: number;
}

export type Mode = 'light' | 'dark';

/** A CSS colour, or one for each mode. */
export type ModeColor = string | Record<Mode, string>;

/** The contrast that WCAG 2 AA asks of text, and of a control's edge. */
export const AA_TEXT = 4.5;
export const AA_EDGE = 3;

const STEP = 0.005;

export const byMode = <Value>(make: (mode: Mode) => Value): Record<Mode, Value> => ({
  light: make('light'),
  dark: make('dark'),
});

export function parseColor(text: string): Oklch {
  const color = oklch(text.trim().toLowerCase());
  if (!color || (color.alpha ?? 1) < 1)
    throw new Error(`"${text}" is not an opaque CSS colour. Write one such as "#0d7a6f" or "teal".`);
  // In `oklch(none 0 0)` and the like, a channel is missing.
  return { ...color, l: Math.min(color.l ?? 0, 1), c: color.c ?? 0 };
}

export const toHex = (color: Oklch) => formatHex(clampChroma(color, 'oklch'));

export const colorIn = (mode: Mode, color: ModeColor) =>
  parseColor(typeof color === 'string' ? color : color[mode]);

/** The mode whose text reads better on this background. */
export const modeOf = (background: string): Mode =>
  wcagContrast(background, 'white') > wcagContrast(background, 'black') ? 'dark' : 'light';

/** Which way lightness moves from a mode's backgrounds to its text. */
export const towardsText = { light: -1, dark: 1 };

/** The nearest colour of the same hue that `passes`, going darker (-1) or lighter (1). */
export function nearest(color: Oklch, direction: number, passes: (hex: string) => boolean): Oklch {
  let { l } = color;
  while (!passes(toHex({ ...color, l })) && l >= 0 && l <= 1) l += direction * STEP;
  return { ...color, l };
}

/** The nearest colour of the same hue that has enough contrast on each of a mode's backgrounds. */
export const readableOn = (backgrounds: string[], color: Oklch, mode: Mode, minRatio = AA_TEXT) =>
  nearest(color, towardsText[mode], (hex) =>
    backgrounds.every((background) => wcagContrast(hex, background) >= minRatio),
  );
