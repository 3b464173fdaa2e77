// Builds a description of 1,000 operations and a corpus of 1,000 pages, in turns: node bench/api.mjs [rounds]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeApi } from './make-api.mjs';
import { measureCommand, median } from './measure.mjs';
import { here, LECTERN } from './paths.mjs';

const SIZE = 1000;
const MAX_RATIO = 3;
const MAX_MEGABYTES = 1500;

function buildWithoutCache(site) {
  rmSync(join(site, 'dist'), { recursive: true, force: true });
  return measureCommand(process.execPath, [LECTERN, 'build', '--no-cache'], { cwd: site });
}

const folder = mkdtempSync(join(tmpdir(), 'lectern-bench-'));
try {
  const [pages, api] = [join(folder, 'pages'), join(folder, 'api')];
  execFileSync(process.execPath, [here('make-corpus.mjs'), join(pages, 'docs'), `${SIZE}`]);
  mkdirSync(api);
  writeFileSync(join(api, 'index.md'), '# Home\n');
  writeFileSync(join(api, 'openapi.json'), JSON.stringify(makeApi(SIZE), null, 2));
  writeFileSync(
    join(api, 'lectern.config.ts'),
    `import { apiReference } from '@lectern/api-reference/plugin';
export default { plugins: [apiReference({ route: '/api/', description: 'openapi.json' })] };`,
  );

  const rounds = [];
  while (rounds.length < Number(process.argv[2] ?? 3))
    rounds.push([await buildWithoutCache(pages), await buildWithoutCache(api)]);
  const [corpus, description] = ['1,000 pages', '1,000 operations'].map((name, index) => {
    const runs = rounds.map((round) => round[index]);
    const seconds = median(runs.map((run) => run.seconds));
    const megabytes = Math.max(...runs.map((run) => run.memory / 1e6));
    console.log(`${name}: ${seconds.toFixed(1)} s (median), ${megabytes.toFixed(0)} MB at most`);
    return { seconds, megabytes };
  });
  const ratio = description.seconds / corpus.seconds;
  console.log(`Ratio ${ratio.toFixed(2)}. The limits are ${MAX_RATIO} and ${MAX_MEGABYTES} MB.`);
  if (!(ratio <= MAX_RATIO && description.megabytes <= MAX_MEGABYTES)) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
