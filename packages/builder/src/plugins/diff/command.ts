import { isAbsolute, join, relative } from 'node:path';
import { formatCount, isFolder, UsageError, type CommandTools, type PluginCommand } from '../../toolkit.ts';
import { baseOfBuild, Build } from './builds/Build.ts';
import { findOldSource, prepareOldBuild, type OldSource } from './builds/oldBuild.ts';
import { compareSites } from './compare/compareSites.ts';
import { breakingChanges, pagesThatLookDifferent, type Comparison } from './compare/comparison.ts';
import type { Camera } from './pixels/Camera.ts';
import { findings } from './report/findings.ts';
import { indexPage } from './report/indexPage.ts';
import { PageViews } from './report/PageViews.ts';
import { ReportFolder } from './report/ReportFolder.ts';
import { summaryOf } from './report/summary.ts';

export interface DiffOptions {
  against: string;
  out?: string;
  screenshots?: boolean;
  maxScreenshots: number;
  failOn?: ('urls' | 'api' | 'pixels')[];
  reportUrl?: string;
}

async function buildBoth(tools: CommandTools, source: OldSource) {
  const buildOld = await prepareOldBuild(source, tools);
  // A broken link is something to show, and no reason to stop.
  const [site, old] = await Promise.allSettled([tools.build({ brokenLinks: 'warn' }), buildOld()]);
  if (site.status === 'rejected') throw site.reason;
  if (old.status === 'rejected') throw old.reason;
  const { base, covers } = site.value;
  const { folder, notices } = old.value;
  const after = new Build(site.value.folder, base);
  const before = new Build(folder, (folder && baseOfBuild(folder)) ?? base, (route) =>
    covers(after.base + route.slice(1)),
  );
  return { site: site.value, before, after, notices };
}

function failures(comparison: Comparison, failOn: DiffOptions['failOn'] = []): string[] {
  const found = {
    urls: [comparison.lost.length, 'lost URL or anchor', 'lost URLs or anchors'],
    api: [breakingChanges(comparison).length, 'breaking API change', undefined],
    pixels: [
      pagesThatLookDifferent(comparison).length,
      'page that looks different',
      'pages that look different',
    ],
  } as const;
  return [...new Set(failOn)].flatMap((kind) => {
    const [number, one, many] = found[kind];
    return number > 0 ? `Failed because of --fail-on ${kind}: ${formatCount(number, one, many)}.` : [];
  });
}

export const run: PluginCommand<DiffOptions> = async (tools, options) => {
  const { root } = tools;
  if (!isFolder(root)) throw new UsageError(`${root} is not a folder. Give the folder of the site.`);
  // Check the arguments first, so that a mistake is reported before the slow builds.
  const source = await findOldSource(options.against, root);
  const report = new ReportFolder(options.out, root, 'folder' in source ? source.folder : undefined);
  let camera: Camera | undefined;
  if (options.screenshots || options.failOn?.includes('pixels'))
    camera = await (await import('./pixels/Camera.ts')).Camera.open(root);

  try {
    const { site, before, after, notices } = await buildBoth(tools, source);
    tools.progress('Comparing pages');
    report.clear();
    const views = new PageViews(report);
    const comparison: Comparison = {
      ...(await compareSites({ before, after, site, root }, (page) => views.write(page))),
      against: source.label,
    };
    comparison.notices.unshift(...notices);
    if (camera) {
      const { takeScreenshots } = await import('./pixels/takeScreenshots.ts');
      const limit = options.maxScreenshots;
      comparison.screenshots = await takeScreenshots(
        camera,
        { before, after, comparison, limit },
        tools.progress,
      );
    }
    views.finish(comparison);
    report.write('index.html', indexPage(comparison, report, after));
    report.write('summary.md', summaryOf(comparison, options.reportUrl));

    const index = join(report.folder, 'index.html');
    const near = relative(process.cwd(), index);
    const lines = findings(comparison).map(({ text }) => `  ${text}`);
    const failed = failures(comparison, options.failOn);
    tools.print(
      [
        ...comparison.notices,
        lines.length > 0 ? `Compared with ${source.label}:` : `Nothing changed since ${source.label}.`,
        ...lines,
        `The report is ${near.startsWith('..') || isAbsolute(near) ? index : near}, with summary.md beside it.`,
        ...failed,
      ].join('\n'),
    );
    return failed.length > 0 ? 1 : 0;
  } finally {
    await camera?.close();
  }
};
