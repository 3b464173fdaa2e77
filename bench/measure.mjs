import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const SAMPLE_INTERVAL = 200;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The resident memory of a process and all its descendants, in bytes. */
async function treeMemory(rootPid) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([rootPid]);
  for (const pid of family) for (const [child, parent] of rows) if (parent === pid) family.add(child);
  return rows.reduce((sum, [pid, , kilobytes]) => sum + (family.has(pid) ? kilobytes * 1024 : 0), 0);
}

/** Runs a command, and gives its time in seconds and the peak memory of all its processes together. */
export async function measureCommand(command, args, options) {
  const started = performance.now();
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (log = (log + chunk).slice(-4000)));
  let memory = 0;
  const sampler = setInterval(async () => {
    const now = await treeMemory(child.pid);
    memory = Math.max(memory, now);
  }, SAMPLE_INTERVAL);
  const [status] = await once(child, 'exit');
  clearInterval(sampler);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${log}`);
  return { seconds: (performance.now() - started) / 1000, memory };
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export const folderSize = (folder) => filesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0);

/** Equal for two folders whose files have the same names and bytes. */
export function folderHash(folder) {
  const hash = createHash('sha256');
  for (const file of filesIn(folder).sort())
    hash.update(file.slice(folder.length)).update(readFileSync(file));
  return hash.digest('hex');
}
