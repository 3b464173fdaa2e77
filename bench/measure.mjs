import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const SAMPLE_INTERVAL = 200;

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
export async function measureCommand(command, args, cwd) {
  const started = performance.now();
  const child = spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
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

export function folderSize(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
}
