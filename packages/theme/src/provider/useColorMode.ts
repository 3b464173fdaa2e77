import { useLayoutEffect, useSyncExternalStore } from 'react';
import {
  COLOR_MODE_KEY,
  colorModeChoice,
  type ColorMode,
  type ColorModeChoice,
  type ColorModeConfig,
} from '../model/index.ts';
import { useSite } from './context.ts';
import type { ThemeStorage } from './storage.ts';
import { useStoredValue } from './useStoredValue.ts';

const prefersDark = () => matchMedia('(prefers-color-scheme: dark)');

export interface ColorModeState {
  /** The mode on screen. It is the site's default on the server and while hydrating. */
  mode: ColorMode;
  choice: ColorModeChoice;
  setChoice: (choice: ColorModeChoice) => void;
}

function watchRoot(listener: () => void) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

/** The reader's colour mode. For styling, prefer `[data-theme]` in CSS: it is right from the first paint. */
export function useColorMode(): ColorModeState {
  const { colorMode: config } = useSite();
  const [stored, store] = useStoredValue(COLOR_MODE_KEY);
  const mode = useSyncExternalStore(
    watchRoot,
    () => (document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light'),
    () => config?.defaultMode ?? 'light',
  );
  return {
    mode,
    choice: colorModeChoice(stored, config),
    setChoice: (choice) => store(choice === 'system' ? null : choice),
  };
}

function paint(mode: ColorMode, choice: ColorModeChoice) {
  const root = document.documentElement;
  Object.assign(root.dataset, { theme: mode, themeChoice: choice });
  // Colours that have a transition would otherwise change later than the rest of the page.
  for (const animation of document.getAnimations())
    if (animation instanceof CSSTransition) animation.finish();
}

/** Keeps `data-theme` on the root element in step with storage and the device. */
export function useColorModeOnRoot(storage: ThemeStorage, config: ColorModeConfig | undefined): void {
  useLayoutEffect(() => {
    const device = prefersDark();
    const wanted = (): [ColorMode, ColorModeChoice] => {
      const choice = colorModeChoice(storage.get(COLOR_MODE_KEY), config);
      return [choice !== 'system' ? choice : device.matches ? 'dark' : 'light', choice];
    };
    let painted = wanted();
    const { theme, themeChoice } = document.documentElement.dataset;
    // A mode with no `themeChoice` was set by the host app. It stays until the reader chooses another.
    if (!theme || (themeChoice && (theme !== painted[0] || themeChoice !== painted[1]))) paint(...painted);
    const update = () => {
      const next = wanted();
      if (next.join() !== painted.join()) paint(...(painted = next));
    };
    const stop = storage.subscribe(update);
    device.addEventListener('change', update);
    return () => {
      stop();
      device.removeEventListener('change', update);
    };
  }, [storage, config]);
}
