import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(programs) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
}

/** The browser that tests drive: `CHROMIUM`, else one on the PATH, else Playwright's own. */
export const findChromium = () =>
  process.env.CHROMIUM ?? [...onPath(PROGRAMS), chromium.executablePath()].find((path) => existsSync(path));

export const findFirefox = () =>
  process.env.FIREFOX ??
  [...onPath(['firefox-esr', 'firefox']), '/Applications/Firefox.app/Contents/MacOS/firefox'].find((path) =>
    existsSync(path),
  );

/** Installs a package if this is root on Debian, and says whether it did. */
export function installFromDebian(name) {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update && apt-get install --yes ${name}`, { stdio: 'inherit', env });
  return true;
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};
