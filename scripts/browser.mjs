import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser that tests drive: `CHROMIUM`, else one on the PATH, else Playwright's own. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};
