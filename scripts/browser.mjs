import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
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
  args: shared.CHROMIUM_ARGS,
};
