import { existsSync } from 'node:fs';
import { createJiti } from 'jiti';
import { chromium } from 'playwright';

// From source, since scripts run before the packages are built.
const shared = await createJiti(import.meta.url).import(
  '../packages/builder/src/node/optional/findChromium.ts',
);
const { onPath } = shared;

/** The browser that tests drive is the one that `lectern pdf` would use. */
export const findChromium = () => shared.findChromium(chromium.executablePath());

export const findFirefox = () =>
  process.env.FIREFOX ??
  [...onPath(['firefox-esr', 'firefox']), '/Applications/Firefox.app/Contents/MacOS/firefox'].find((path) =>
    existsSync(path),
  );

export const launchOptions = {
  executablePath: findChromium(),
  args: shared.CHROMIUM_ARGS,
};
