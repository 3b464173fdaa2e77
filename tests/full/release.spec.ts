import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { emptyRegistry, run } from '../support/npm.ts';
import { createSite, REPOSITORY } from '../support/site.ts';

test('a dry run in a fresh clone versions and packs the packages, and changes nothing', async () => {
  test.setTimeout(600_000);
  const registry = await emptyRegistry();
  const { root, write, remove } = createSite({});
  const release = (version) => run(root, 'npm', 'run', 'release', '--', version);
  try {
    await run(root, 'git', 'clone', REPOSITORY, '.');
    write({ '.npmrc': registry.npmrc });
    appendFileSync(join(root, '.git/info/exclude'), '\n.npmrc\n');
    const state = () => run(root, 'git', 'show-ref', '--head');
    const before = await state();

    const log = await release('99.0.0');
    for (const name of ['theme', 'builder', 'api-reference', 'storybook'])
      expect(log).toContain(`@lectern/${name}@99.0.0`);
    expect(log).toContain('That was a dry run of 99.0.0');
    expect(registry.requests.filter((request) => !request.startsWith('GET '))).toEqual([]);
    expect(await run(root, 'git', 'status', '--porcelain')).toBe('');
    expect(await state()).toBe(before);

    await expect(release('1.2')).rejects.toThrow('Name the new version in full');
    await expect(release('0.0.1')).rejects.toThrow('0.0.1 is older than');
    await run(root, 'git', 'tag', 'v99.0.0');
    await expect(release('99.0.0')).rejects.toThrow('v99.0.0 has been released');
    write({ 'README.md': 'Edited' });
    await expect(release('99.0.1')).rejects.toThrow('uncommitted changes');
  } finally {
    remove();
  }
});
