// Builds generated sites with Lectern and its peers, one after another, and prints one table.
import { execFileSync } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium } from '../scripts/browser.mjs';
import { measureDevServer } from './devServer.mjs';
import { hasHugo, HUGO, writeHugoSite } from './hugo.mjs';
import { coldBuild, secondBuild } from './lecternBuilds.mjs';
import { folderSize, measureCommand } from './measure.mjs';
import { here } from './paths.mjs';
import { formatTable } from './table.mjs';

/** Each peer with the oldest Node that it runs on. */
const PEERS = { docusaurus: 20, starlight: 22, rspress: 22, vitepress: 20, hugo: 0 };
const [PAGE, NEXT_PAGE] = ['section-0/page-3', 'section-0/page-4'];

const { values: flags } = parseArgs({
  args: process.argv.slice(2).filter((argument) => argument !== '--'),
  options: {
    peers: { type: 'string', default: Object.keys(PEERS).join() },
    sizes: { type: 'string', default: '200,2000' },
    'realistic-size': { type: 'string', default: '200' },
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
  if (name === 'hugo' && !hasHugo()) {
    console.error(
      'Skipping hugo. Install it, as with "micromamba install -c conda-forge hugo", or set HUGO to its path.',
    );
    return false;
  }
  const runs = Number.parseInt(process.versions.node) >= PEERS[name];
  if (!runs) console.error(`Skipping ${name}, which needs Node ${PEERS[name]} or later.`);
  return runs;
});

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], ...options });

/** Whether the page `a` becomes `a/index.html`, and not `a.html`. */
const writesIndexFiles = (tool) => tool !== 'rspress' && tool !== 'vitepress';

function measureOutput(tool, out) {
  const html = join(out, PAGE + (writesIndexFiles(tool) ? '/index.html' : '.html'));
  return { bytes: folderSize(out), pageBytes: statSync(html).size, reader: measureReader(tool, out) };
}

function measureReader(tool, out) {
  if (flags['build-only'] || tool === 'hugo') return undefined;
  const path = `/${PAGE}${writesIndexFiles(tool) ? '/' : '.html'}`;
  const env = { ...process.env, CHROMIUM: findChromium() };
  return JSON.parse(run(process.execPath, [here('reader.mjs'), out, path, `/${NEXT_PAGE}`], { env }));
}

async function measureLectern(corpus) {
  const out = join(flags.work, 'lectern');
  const file = join(corpus, `${PAGE}.md`);
  const build = await coldBuild(corpus, out);
  const second = await secondBuild(corpus, out, file);
  const dev = flags['build-only'] ? undefined : await measureDevServer(corpus, `${PAGE}/`, file);
  return { ...build, ...measureOutput('lectern', out), second, dev };
}

function buildWithPeer(peer, corpus) {
  const cwd = join(flags.work, peer);
  run('bash', [here('peers.sh'), peer, corpus, cwd]);
  run('npm', ['run', 'clean'], { cwd });
  return measureCommand('npm', ['run', 'build'], { cwd });
}

function buildWithHugo(corpus) {
  const cwd = join(flags.work, 'hugo');
  writeHugoSite(corpus, cwd);
  return measureCommand(HUGO, ['--cacheDir', join(cwd, 'cache')], { cwd });
}

async function measurePeer(peer, corpus) {
  const build = await (peer === 'hugo' ? buildWithHugo(corpus) : buildWithPeer(peer, corpus));
  return { ...build, ...measureOutput(peer, join(flags.work, peer, 'dist')) };
}

function generate(script, name, ...args) {
  const folder = join(flags.work, name);
  rmSync(folder, { recursive: true, force: true });
  run(process.execPath, [here(script), folder, ...args]);
  return folder;
}

async function measureComponentEdit(site) {
  const file = join(site, 'src/components/Plan/index.jsx');
  const { edit } = await measureDevServer(site, `docs/next/${PAGE}/`, file, {
    withText: (source, text) => source.replace('Compare the plans', text),
    // Long enough for the server's slower work after an edit to have begun.
    pause: 3000,
  });
  return edit;
}

const sizes = flags.sizes.split(',');
const plain = new Map(['lectern', ...peers].map((tool) => [tool, []]));
for (const size of sizes) {
  const corpus = generate('make-corpus.mjs', `corpus-${size}`, size, ...(flags.flat ? ['--flat'] : []));
  for (const [tool, measured] of plain) {
    console.error(`Measuring ${tool} on ${size} pages…`);
    measured.push(tool === 'lectern' ? await measureLectern(corpus) : await measurePeer(tool, corpus));
  }
}

console.error('Measuring the realistic site and Stratus…');
const site = generate('make-realistic.mjs', 'corpus-realistic', flags['realistic-size']);
const realistic = {
  lectern: await coldBuild(site, join(flags.work, 'lectern-realistic')),
  docusaurus: peers.includes('docusaurus') ? await buildWithPeer('docusaurus-realistic', site) : undefined,
};
const componentEdit = flags['build-only'] ? undefined : await measureComponentEdit(site);
const stratus = await coldBuild(here('../packages/site'), join(flags.work, 'lectern-stratus'));

console.log(formatTable({ sizes, plain, realistic, stratus, componentEdit }));
console.log(
  `\n${cpus().length} cores (${cpus()[0].model.trim()}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`,
);
