import type { ColorModeConfig } from './site.ts';

export type ColorMode = 'light' | 'dark';

/** What the reader picked. `system` follows the device. */
export type ColorModeChoice = ColorMode | 'system';

/** @internal */
export const COLOR_MODE_KEY = 'lectern.colorMode';

/**
 * The choice in force, given whatever storage holds.
 * @internal
 */
export function colorModeChoice(stored: string | null, config: ColorModeConfig = {}): ColorModeChoice {
  if (!config.disableSwitch && (stored === 'light' || stored === 'dark')) return stored;
  return (config.respectPrefersColorScheme ?? true) ? 'system' : (config.defaultMode ?? 'light');
}

/**
 * Where the toggle leads: system, light, dark and round again, or just light and dark.
 * @internal
 */
export function nextColorModeChoice(choice: ColorModeChoice, config: ColorModeConfig = {}): ColorModeChoice {
  if (choice === 'light') return 'dark';
  return choice === 'dark' && (config.respectPrefersColorScheme ?? true) ? 'system' : 'light';
}
