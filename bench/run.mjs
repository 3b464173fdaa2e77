// Builds one generated corpus with Lectern and its peers, one after another, and prints one table.
import { execFileSync } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { findChromium } from '../scripts/browser.mjs';
import { measureDevServer } from './devServer.mjs';
import { folderSize, measureCommand } from './measure.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const LECTERN = here('../packages/builder/bin/lectern.js');
/** Each peer with the oldest Node that it runs on. */
const PEERS = { docusaurus: 20, starlight: 22, rspress: 22, vitepress: 20 };
const [PAGE, NEXT_PAGE] = ['section-0/page-3', 'section-0/page-4'];

const { values: flags } = parseArgs({
  args: process.argv.slice(2).filter((argument) => argument !== '--'),
  options: {
    peers: { type: 'string', default: Object.keys(PEERS).join() },
    sizes: { type: 'string', default: '200,2000' },
    'build-only': { type: 'boolean', default: false },
    flat: { type: 'boolean', default: false },
    work: { type: 'string', default: join(tmpdir(), 'lectern-bench') },
  },
});

const peers = flags.peers.split(',').filter((name) => {
  if (name === 'none') return false;
  if (!Object.hasOwn(PEERS, name)) {
    console.error(`--peers takes "none", or any of ${Object.keys(PEERS).join(', ')}, with commas between.`);
    process.exit(1);
  }
  const runs = Number.parseInt(process.versions.node) >= PEERS[name];
  if (!runs) console.error(`Skipping ${name}, which needs Node ${PEERS[name]} or later.`);
  return runs;
});

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], ...options });

const hasFolders = (tool) => tool !== 'rspress' && tool !== 'vitepress';

function measureOutput(tool, out) {
  const html = join(out, PAGE + (hasFolders(tool) ? '/index.html' : '.html'));
  return { bytes: folderSize(out), pageBytes: statSync(html).size, reader: measureReader(tool, out) };
}

function measureReader(tool, out) {
  if (flags['build-only']) return undefined;
  const path = `/${PAGE}${hasFolders(tool) ? '/' : '.html'}`;
  const env = { ...process.env, CHROMIUM: findChromium() };
  return JSON.parse(run(process.execPath, [here('reader.mjs'), out, path, `/${NEXT_PAGE}`], { env }));
}

async function measureLectern(corpus) {
  const out = join(flags.work, 'lectern');
  rmSync(out, { recursive: true, force: true });
  const build = await measureCommand(process.execPath, [LECTERN, 'build', corpus, '--out', out]);
  const dev = flags['build-only']
    ? undefined
    : await measureDevServer(LECTERN, corpus, `${PAGE}/`, join(corpus, `${PAGE}.md`));
  return { ...build, ...measureOutput('lectern', out), dev };
}

async function measurePeer(peer, corpus) {
  const cwd = join(flags.work, peer);
  run('bash', [here('peers.sh'), peer, corpus, cwd]);
  run('npm', ['run', 'clean'], { cwd });
  const build = await measureCommand('npm', ['run', 'build'], cwd);
  return { ...build, ...measureOutput(peer, join(cwd, 'dist')) };
}

const ROWS = {
  'Cold build, s': ({ seconds }) => seconds.toFixed(1),
  'Peak memory, MB': ({ memory }) => Math.round(memory / 1e6),
  'Output, MB': ({ bytes }) => (bytes / 1e6).toFixed(1),
  "A page's HTML, kB": ({ pageBytes }) => (pageBytes / 1000).toFixed(1),
  'JS, kB gzipped': ({ reader }) => reader && (reader.gzipBytes.js / 1000).toFixed(1),
  'CSS, kB gzipped': ({ reader }) => reader && (reader.gzipBytes.css / 1000).toFixed(1),
  'Largest paint, ms': ({ reader }) => reader?.lcp,
  'Blocking time, ms': ({ reader }) => reader?.tbt,
  'Click to new page, ms': ({ reader }) => reader?.clickToPaint,
  'Layout shift': ({ reader }) => reader?.cls,
  'Dev: first page, ms': ({ dev }) => dev && Math.round(dev.firstPage),
  'Dev: an edit on screen, ms': ({ dev }) => dev?.edit,
};

const sizes = flags.sizes.split(',');
const results = new Map(['lectern', ...peers].map((tool) => [tool, []]));
for (const size of sizes) {
  const corpus = join(flags.work, `corpus-${size}`);
  rmSync(corpus, { recursive: true, force: true });
  run(process.execPath, [here('make-corpus.mjs'), corpus, size, ...(flags.flat ? ['--flat'] : [])]);
  for (const [tool, measured] of results) {
    console.error(`Measuring ${tool} on ${size} pages…`);
    measured.push(tool === 'lectern' ? await measureLectern(corpus) : await measurePeer(tool, corpus));
  }
}

const cells = (read) =>
  [...results.values()].map((measured) =>
    measured
      .map((one) => read(one) ?? '')
      .join(' → ')
      .replace(/^( → )*$/, ''),
  );
const rows = Object.entries(ROWS)
  .map(([name, read]) => [name, ...cells(read)])
  .filter(([, ...values]) => values.some(Boolean));
const header = [`${sizes.join(' → ')} pages`, ...results.keys()];
console.log([header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'));
console.log(
  `\n${cpus().length} cores (${cpus()[0].model.trim()}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`,
);
