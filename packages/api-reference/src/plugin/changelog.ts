import {
  formatLabel,
  type ContentNode,
  type PluginPage,
  type PluginPageContent,
  type PluginPageTools,
} from '@lectern/theme/model';
import type { ChangedOperation } from '../model/changes/change.ts';
import {
  changeView,
  isOfWholeOperations,
  unfoldedCount,
  type ChangeView,
} from '../model/changes/changeView.ts';
import { defaultChangeLabels } from '../model/changes/labels.ts';
import { rowsOf, type Row } from '../model/changes/rows.ts';
import { blocks, escapeMarkdown, inlineCode } from '../model/markdown.ts';
import { slugOf } from '../model/operations.ts';
import { textOf } from '../model/searchRecords.ts';
import type { Api } from './loadApi.ts';
import { loadReleases, type Release } from './loadReleases.ts';
import { COMPONENTS_FILE, createPageTools } from './pageTools.ts';

/** The lines that the page has room for within 500 kB. A change takes two, and one more for each of its operations. */
const MAX_LINES = 1500;
const OPERATIONS_OF_A_CHANGE = 12;
const OPERATIONS_ADDED_OR_REMOVED = 200;

const changesIn = (rows: Row[]) => rows.reduce((sum, { names }) => sum + (names.length || 1), 0);
const keyOf = ({ kind, method, path }: ChangedOperation) => `${kind} ${method} ${path}`;

/** How many of its operations each row lists. Breaking changes get room first, and folded operations last. */
function shareRoom(rows: Row[]): Map<Row, number> {
  const counts = new Map<Row, number>();
  let left = MAX_LINES;
  function give(row: Row, count: number) {
    const cost = count - (counts.get(row) ?? -2 - row.names.length / 4);
    if (cost > left) return;
    left -= cost;
    counts.set(row, count);
  }
  const rankOf = ({ change }: Row) => (change.isBreaking ? 0 : isOfWholeOperations(change) ? 1 : 2);
  for (const row of rows.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { length } = row.change.operations;
    // Added and removed operations matter most, so they are listed in full in this first pass.
    give(
      row,
      isOfWholeOperations(row.change) && length <= OPERATIONS_ADDED_OR_REMOVED
        ? length
        : unfoldedCount(row.change),
    );
  }
  for (const row of counts.keys()) {
    const { length } = row.change.operations;
    if (length <= OPERATIONS_OF_A_CHANGE) give(row, length);
  }
  return counts;
}

function markdownOf({ names, title, text = [], operations, more }: ChangeView): string {
  const sentence = text
    .map((node) => (typeof node === 'string' ? node : inlineCode(textOf([node]))))
    .join('');
  const lines = [...operations, ...(more?.operations ?? [])].map(({ method, path }) =>
    inlineCode(`${method} ${path}`),
  );
  const head = names ? `${names.map(inlineCode).join(', ')} (${title})` : title;
  return [`- ${head}: ${sentence}`.trim(), ...lines, ...(more && !more.operations ? [more.label] : [])].join(
    '\n  - ',
  );
}

function loadChangelog(
  api: Api,
  releases: Release[],
  jsonUrl: string,
  tools: PluginPageTools,
): PluginPageContent {
  const labels = { ...defaultChangeLabels, ...api.labels };
  const page = createPageTools(api, tools, []);
  const hrefs = new Map([...api.hrefs].map(([operation, href]) => [keyOf(operation), href]));
  const rowsByRelease = releases.map(({ changes }) => rowsOf(changes));
  const counts = shareRoom(rowsByRelease.flat());
  const content: ContentNode[] = [];
  const markdown: string[] = [];
  const toc: NonNullable<PluginPageContent['toc']> = [];
  const searchRecords: NonNullable<PluginPageContent['searchRecords']> = [];

  function heading(level: 2 | 3, text: string, wanted: string): string {
    const id = page.context.anchor(wanted);
    content.push({ tag: 'Heading', props: { level, id }, children: [text] });
    markdown.push(`${'#'.repeat(level)} ${escapeMarkdown(text)}`);
    toc.push({ id, text, level });
    return id;
  }

  function paragraph(text: string, ...more: ContentNode[]) {
    content.push({ tag: 'p', children: [text, ...more] });
    markdown.push(escapeMarkdown(text));
  }

  function list(rows: Row[]) {
    const views = rows.flatMap((row) => {
      const count = counts.get(row);
      const links = row.change.operations
        .slice(0, count)
        .map((one) => ({ method: one.method, path: one.path, href: hrefs.get(keyOf(one)) }));
      return count === undefined ? [] : changeView(row, links, labels);
    });
    if (views.length > 0) content.push({ tag: 'ChangeList', props: { changes: views } });
    markdown.push(views.map(markdownOf).join('\n'));
    if (views.length === rows.length) return;
    const rest = formatLabel(labels.changelogMoreChanges, {
      count: changesIn(rows.filter((row) => !counts.has(row))),
    });
    content.push({
      tag: 'p',
      children: [{ tag: 'a', props: { href: jsonUrl, download: true }, children: [rest] }],
    });
    markdown.push(`[${rest}](${jsonUrl})`);
  }

  for (const [index, { version, previous }] of releases.entries()) {
    const rows = rowsByRelease[index] ?? [];
    const name = formatLabel(labels.changelogVersion, { version });
    const id = heading(2, name, slugOf(version) || 'version');
    searchRecords.push({
      anchor: id,
      heading: name,
      text: formatLabel(labels.changelogSince, { version: previous }),
    });
    const sections = [
      {
        slug: 'breaking',
        title: labels.changelogBreaking,
        count: labels.changelogBreakingCount,
        tone: 'danger',
      },
      { slug: 'other', title: labels.changelogOther, count: labels.changelogOtherCount, tone: 'neutral' },
    ]
      .map((section) => ({
        ...section,
        own: rows.filter(({ change }) => change.isBreaking === (section.slug === 'breaking')),
      }))
      .filter(({ own }) => own.length > 0);
    paragraph(
      formatLabel(labels.changelogSince, { version: previous }),
      ...sections.flatMap(({ tone, count, own }) => [
        ' ',
        { tag: 'Badge', props: { tone }, children: [formatLabel(count, { count: changesIn(own) })] },
      ]),
    );
    if (rows.length === 0) paragraph(labels.changelogNone);
    for (const { slug, title, own } of sections) {
      heading(3, title, `${id}.${slug}`);
      list(own);
    }
  }

  const lead = formatLabel(labels.changelogLead, { title: api.title });
  const download = {
    tag: 'a',
    props: { href: jsonUrl, download: true },
    children: [labels.changelogDownload],
  };
  return {
    ...page.finish(),
    title: labels.changelog,
    tabTitle: `${labels.changelog} | ${api.title}`,
    description: lead,
    lead,
    toc,
    module: COMPONENTS_FILE,
    content: page.withLabels([...content, { tag: 'p', children: [download] }]),
    searchRecords,
    markdown: `${blocks(`# ${labels.changelog}`, escapeMarkdown(lead), `[${labels.changelogDownload}](${jsonUrl})`, ...markdown)}\n`,
  };
}

/** Each change names its operations as `GET /path`: one in a shared schema may reach hundreds. */
const releasesJson = (releases: Release[]) =>
  JSON.stringify(
    releases.map((release) => ({
      ...release,
      changes: release.changes.map((change) => ({
        ...change,
        operations: change.operations.map(({ method, path }) => `${method} ${path}`),
      })),
    })),
  );

/** The page of what changed since the earlier descriptions, its row of the sidebar, and the same as data. */
export async function changelogOf(api: Api) {
  const { site, options, resources } = api;
  const releases = await loadReleases(api);
  // If a resource is called "changelog", it keeps that route.
  const slug = resources.some((resource) => resource.slug === 'changelog') ? 'api-changelog' : 'changelog';
  const [route, jsonPath] = [`${options.route}${slug}/`, `${options.route}changelog.json`];
  const page: PluginPage = {
    route,
    place: site.placeInConfig('plugins', 'changelog'),
    load: (tools) => loadChangelog(api, releases, site.url(jsonPath), tools),
  };
  return {
    page,
    row: { label: options.labels?.changelog ?? defaultChangeLabels.changelog, route },
    files: { [jsonPath]: releasesJson(releases) },
  };
}
