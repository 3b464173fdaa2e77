import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { globSync } from 'tinyglobby';

const PRISM = createRequire(import.meta.url).resolve('@stoplight/prism-cli/dist/index.js');

/** The APIs of a built site: each one's route and published description. */
export function publishedApis(out) {
  return globSync('**/openapi.json', { cwd: out })
    .sort()
    .map((file) => ({ route: posix.join('/', file, '../'), file: join(out, file) }));
}

/** Starts Prism on loopback. It checks each request against the description, and answers with its example. */
export function startPrism(file, port, ...flags) {
  const child = spawn(process.execPath, [
    PRISM,
    'mock',
    file,
    '--host',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--no-multiprocess',
    ...flags,
  ]);
  let log = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (log += chunk));
    child.stdout.on('data', (chunk) => {
      const url = /Prism is listening on (http:\/\/[\d.:]+)/.exec((log = log.slice(-2000) + chunk))?.[1];
      if (url) resolve({ url, stop: () => child.kill() });
    });
    child.on('exit', () => reject(new Error(`Prism stopped on ${file}:\n${log}`)));
  });
}
