// The benchmark's one table. `plain` has the results of each tool, by size.

const times = (ratio) => (Number.isFinite(ratio) ? `${ratio.toFixed(1)}x` : undefined);
const percent = (share) => (Number.isFinite(share) ? `${Math.round(share * 100)}%` : undefined);
const seconds = (build) => build?.seconds.toFixed(1);
const megabytes = (build) => build && Math.round(build.memory / 1e6);

/** Each row is its name, how to read a cell, and the target if it has one. */
function rowsOf({ sizes, plain, realistic, stratus, componentEdit }) {
  const peers = [...plain].filter(([tool]) => tool !== 'lectern' && tool !== 'hugo');
  const bySize = (read) => (tool) => plain.get(tool).map(read);
  const lectern = (read) => (tool) => (tool === 'lectern' ? read() : undefined);
  const lecternBySize = (read) => lectern(() => plain.get('lectern').map(read));
  const againstBestPeer = (read) =>
    lecternBySize((own, size) => times(Math.min(...peers.map(([, all]) => read(all[size]))) / read(own)));
  const click = ({ reader }) => reader?.clickToPaint;
  return [
    ['Cold build, s', bySize(seconds)],
    [
      '… speed against the fastest peer',
      againstBestPeer((build) => build.seconds),
      '8x for 200, 20x for 2,000',
    ],
    ['Second build after one edit, s', bySize(({ second }) => seconds(second))],
    [
      '… as a share of the cold build',
      lecternBySize((own) => percent(own.second.seconds / own.seconds)),
      '25% for 2,000',
    ],
    ["Main thread's share of CPU time", bySize(({ mainShare }) => percent(mainShare)), '40% for 2,000'],
    ['Peak memory, MB', bySize(megabytes)],
    ['Output, MB', bySize(({ bytes }) => (bytes / 1e6).toFixed(1))],
    ["A page's HTML, kB", bySize(({ pageBytes }) => (pageBytes / 1000).toFixed(1))],
    ['JS, kB gzipped', bySize(({ reader }) => reader && (reader.gzipBytes.js / 1000).toFixed(1)), '110'],
    ['CSS, kB gzipped', bySize(({ reader }) => reader && (reader.gzipBytes.css / 1000).toFixed(1)), '16'],
    ['Largest paint, ms', bySize(({ reader }) => reader?.lcp)],
    ['Blocking time, ms', bySize(({ reader }) => reader?.tbt)],
    ['Click to new page, ms', bySize(click)],
    ['… speed against the best peer', againstBestPeer(click), '3x'],
    ['Layout shift', bySize(({ reader }) => reader?.cls), '0.01'],
    ['Dev: first page, ms', bySize(({ dev }) => dev && Math.round(dev.firstPage)), '2,000'],
    ["Dev: a page's edit on screen, ms", bySize(({ dev }) => dev?.edit), '100'],
    ['Realistic site: cold build, s', (tool) => seconds(realistic[tool])],
    [
      '… speed against Docusaurus',
      lectern(() => times(realistic.docusaurus?.seconds / realistic.lectern.seconds)),
      '12x',
    ],
    ['Realistic site: peak memory, MB', (tool) => megabytes(realistic[tool])],
    ["Realistic site: a component's edit on screen, ms", lectern(() => componentEdit), '300'],
    ['Stratus: cold build, s', lectern(() => seconds(stratus))],
    [
      `… time against ${sizes[0]} plain pages`,
      lectern(() => times(stratus.seconds / plain.get('lectern')[0].seconds)),
      '2x for 200',
    ],
  ];
}

const cellOf = (value) =>
  [value]
    .flat()
    .map((one) => one ?? '')
    .join(' → ')
    .replace(/^( → )*$/, '');

export function formatTable(results) {
  const tools = [...results.plain.keys()];
  const rows = rowsOf(results).flatMap(([name, read, target = '']) => {
    const cells = tools.map((tool) => cellOf(read(tool)));
    return cells.some(Boolean) ? [[name, ...cells, target]] : [];
  });
  const header = [`${results.sizes.join(' → ')} pages`, ...tools, 'Target'];
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
