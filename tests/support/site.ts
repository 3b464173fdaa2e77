import { execFile, spawn } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
export const LECTERN = join(REPOSITORY, 'packages/builder/bin/lectern.js');

export const env = {
  ...process.env,
  NO_COLOR: '1',
  FORCE_COLOR: undefined,
  LECTERN_AI_URL: undefined,
  LECTERN_AI_KEY: undefined,
};

/** A 3 by 2 pixel image. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAIAAAASFvFNAAAAEElEQVR4nGNQCbgGQQxwFgBDVgcNZ6m8WQAAAABJRU5ErkJggg==',
  'base64',
);

/** Runs the command to its end. `status` is its exit code, or the name of the signal that killed it. */
export function lectern(args, cwd = tmpdir()) {
  return new Promise((resolve) => {
    execFile(process.execPath, [LECTERN, ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** Starts `dev` or `preview` on a free port. A build is always tested under its Content-Security-Policy. */
export const serve = (command, folder, ...args) => serveWith({}, command, folder, ...args);

/** The same, with more environment variables or another copy of the command. */
export function serveWith({ variables, bin = LECTERN }, command, folder, ...args) {
  if (command === 'preview') args.push('--csp');
  const child = spawn(process.execPath, [bin, command, folder, '--port', '0', ...args], {
    env: { ...env, ...variables },
  });
  let log = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (log += chunk));
    child.stdout.on('data', (chunk) => {
      const url = /http:\/\/\S+/.exec((log += chunk))?.[0];
      if (url) resolve({ url, origin: new URL(url).origin, log: () => log, stop: () => child.kill() });
    });
    // Not `exit`, which can come before the last of the output.
    child.on('close', () => reject(new Error(`lectern ${command} stopped:\n${log}`)));
  });
}

/** A site in a temporary folder, outside the repository and so with no node_modules. */
export function createSite(files) {
  const root = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  const site = {
    root,
    write(more) {
      for (const [path, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
      }
    },
    build: (...args) => lectern(['build', ...args], root),
    async buildCleanly(...args) {
      const { status, stderr } = await site.build(...args);
      if (status !== 0 || stderr) throw new Error(`The build reported:\n${stderr}`);
    },
    has: (path) => existsSync(join(root, 'dist', path)),
    read: (path) => readFileSync(join(root, 'dist', path), 'utf8'),
    /** What the builder hands the theme for a route. */
    page: (route) => JSON.parse(site.read(`${route}index.json`)).page,
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
  site.write(files);
  return site;
}

/** The paths of all the files below a folder, from it. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();

/** A config file with these settings. */
export const config = (settings) => `export default ${JSON.stringify(settings, null, 2)};\n`;
