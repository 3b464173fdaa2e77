import { existsSync } from 'node:fs';
import { createJiti } from 'jiti';
import { chromium } from 'playwright';

// From source, since scripts run before the packages are built.
const shared = await createJiti(import.meta.url).import(
  '../packages/builder/src/node/optional/findChromium.ts',
);
const { onPath } = shared;

/** The browser that `lectern pdf` would use. */
export const findChromium = () => shared.findChromium(chromium.executablePath());

/** Chromium without its window and toolbars. It opens a page with a third of the work. */
export const findHeadlessShell = () =>
  process.env.CHROMIUM ||
  onPath(['chromium-headless-shell', 'chrome-headless-shell']).find((path) => existsSync(path));

export const findFirefox = () =>
  process.env.FIREFOX ??
  [...onPath(['firefox-esr', 'firefox']), '/Applications/Firefox.app/Contents/MacOS/firefox'].find((path) =>
    existsSync(path),
  );

/** For screenshots and benchmarks: the whole browser, as readers have it. */
export const launchOptions = {
  executablePath: findChromium(),
  args: shared.CHROMIUM_ARGS,
};

/** For tests of behaviour. No request leaves this machine, because no other host name resolves. */
export const testLaunchOptions = {
  executablePath: findHeadlessShell() ?? findChromium(),
  args: [
    ...shared.CHROMIUM_ARGS,
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ],
};
