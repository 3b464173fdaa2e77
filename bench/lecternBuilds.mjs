import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderHash, measureCommand } from './measure.mjs';
import { here, LECTERN } from './paths.mjs';

/** All that a build keeps goes here: Lectern's cache, and Node's cache of compiled code in the temporary folder. */
const keptFor = (out) => `${out}-kept`;

async function build(site, out, ...flags) {
  const kept = keptFor(out);
  const cpuFile = join(kept, 'cpu.json');
  mkdirSync(kept, { recursive: true });
  const env = {
    ...process.env,
    LECTERN_CACHE_DIR: join(kept, 'cache'),
    TMPDIR: kept,
    CPU_TIME_FILE: cpuFile,
  };
  delete env.NODE_COMPILE_CACHE;
  const args = ['--require', here('cpuTime.cjs'), LECTERN, 'build', site, '--out', out, ...flags];
  const measured = await measureCommand(process.execPath, args, { env });
  const ticks = existsSync(cpuFile) && JSON.parse(readFileSync(cpuFile, 'utf8'));
  return { ...measured, mainShare: ticks ? ticks.main / ticks.all : undefined };
}

/** With no earlier output and an empty cache. It fills the cache, as a user's first build does. */
export function coldBuild(site, out, ...flags) {
  for (const folder of [out, keptFor(out)]) rmSync(folder, { recursive: true, force: true });
  return build(site, out, ...flags);
}

/** Adds a sentence to a page of a site that has been built into `out`, and builds it again. */
export async function secondBuild(site, out, file) {
  const original = readFileSync(file);
  appendFileSync(file, '\nThis sentence was added after the first build.\n');
  try {
    const measured = await build(site, out);
    await coldBuild(site, `${out}-uncached`, '--no-cache');
    if (folderHash(out) !== folderHash(`${out}-uncached`))
      throw new Error(`The second build in ${out} differs from the one in ${out}-uncached.`);
    return measured;
  } finally {
    writeFileSync(file, original);
  }
}
