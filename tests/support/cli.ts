import { expect, onTestFinished } from 'vitest';
import { createSite } from './site.ts';

/** A temporary site with a home page and these files. It is removed when the test ends. */
export function siteOf(files) {
  const site = createSite({ 'docs/index.md': '# Home', ...files });
  onTestFinished(site.remove);
  return site;
}

/** The problems of a build that must fail, one a line. */
export async function problemsOf(site) {
  const { status, stderr } = await site.build();
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
  expect(site.has('')).toBe(false);
  return stderr.split('\n').filter((line) => /^\S.*:\d+: /.test(line));
}

export const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
