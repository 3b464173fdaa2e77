import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from './findChromium.ts';
import { launchChromium } from './launchChromium.ts';
import { requireOptional } from './requireOptional.ts';

function folderWith(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

afterEach(() => vi.unstubAllEnvs());

describe('an optional package', () => {
  const load = (root: string) => requireOptional({ name: 'heavy-thing', root, neededBy: 'Drawing' });

  test("is found from the site's folder", () => {
    const root = folderWith({ 'node_modules/heavy-thing/index.js': 'exports.weight = 9;' });
    expect(load(join(root, 'website'))).toEqual({ weight: 9 });
  });

  test.each([
    ['package-lock.json', 'npm install --save-dev heavy-thing'],
    ['pnpm-lock.yaml', 'pnpm add --save-dev heavy-thing'],
    ['yarn.lock', 'yarn add --dev heavy-thing'],
  ])('that is missing gets the command that goes with %s', (lockfile, command) => {
    expect(() => load(join(folderWith({ [lockfile]: '' }), 'website'))).toThrow(
      `Drawing needs the package heavy-thing, which is not installed. Run this in the site's folder:\n\n  ${command}`,
    );
  });

  test('that is broken says why', () => {
    const root = folderWith({ 'node_modules/heavy-thing/index.js': 'throw new Error("No binary");' });
    expect(() => load(root)).toThrow(/failed to load: No binary\nInstall it again/);
  });
});

describe.runIf(process.platform === 'linux')('the browser', () => {
  const launch = () => launchChromium({ root: tmpdir(), neededBy: 'Printing' });

  test("is the one in CHROMIUM, then one on the PATH, then Playwright's", () => {
    const root = folderWith({ 'bin/google-chrome': '', own: '' });
    vi.stubEnv('CHROMIUM', '').stubEnv('PATH', root);
    expect(findChromium(join(root, 'own'))).toBe(join(root, 'own'));
    vi.stubEnv('PATH', join(root, 'bin'));
    expect(findChromium(join(root, 'own'))).toBe(join(root, 'bin/google-chrome'));
    vi.stubEnv('CHROMIUM', '/opt/mine');
    expect(findChromium(join(root, 'own'))).toBe('/opt/mine');
  });

  test('is explained when there is none, when the variable is wrong, and when it does not start', async () => {
    const root = folderWith({ broken: '#!/bin/sh\necho "libnss3.so is missing" >&2\nexit 127\n' });
    vi.stubEnv('CHROMIUM', '').stubEnv('PATH', root).stubEnv('PLAYWRIGHT_BROWSERS_PATH', root);
    await expect(launch()).rejects.toThrow(/found neither[^]*npx playwright-core install chromium/);
    vi.stubEnv('CHROMIUM', join(root, 'absent'));
    await expect(launch()).rejects.toThrow('which is not a file');
    chmodSync(join(root, 'broken'), 0o755);
    vi.stubEnv('CHROMIUM', join(root, 'broken'));
    await expect(launch()).rejects.toThrow('did not start: libnss3.so is missing');
  });
});
