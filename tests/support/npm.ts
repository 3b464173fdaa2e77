import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

/** A user's environment: without the settings and programs that the script which runs the tests has added. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(p?npm_(?!config_(registry|cache)$)|NODE_PATH$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  NO_COLOR: '1',
  FORCE_COLOR: undefined,
  SCARF_ANALYTICS: 'false',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

/** Runs a program to its end, and gives all that it printed. A failure throws with the same. */
export function run(cwd, program, ...args) {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) =>
      error
        ? reject(new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`))
        : resolve(stdout + stderr),
    );
  });
}

/** An empty registry for the `@lectern` scope, which records what it is asked. */
export async function emptyRegistry() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { requests, npmrc: `@lectern:registry=http://127.0.0.1:${server.address().port}/\n` };
}

/** What npm installed in a folder. Its lockfile also lists the packages for other systems. */
export function installedPackages(root) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).flatMap(([path, entry]) =>
    path && existsSync(join(root, path)) ? { ...entry, path } : [],
  );
}

/** The bytes that a folder takes on the disk, where even a small file takes a whole block. */
export function diskUsage(folder) {
  const files = readdirSync(folder, { recursive: true });
  return files.reduce((sum, file) => sum + lstatSync(join(folder, file)).blocks * 512, 0);
}
