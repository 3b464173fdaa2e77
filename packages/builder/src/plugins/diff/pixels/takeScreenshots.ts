import { messageOf, UsageError, type CommandTools } from '../../../toolkit.ts';
import { NOT_FOUND_PAGE, type Build } from '../builds/Build.ts';
import { editedPages, type Comparison, type Screenshots } from '../compare/comparison.ts';
import { layoutOf } from '../compare/layouts.ts';
import { splitPage } from '../content/pageParts.ts';
import { VIEWS, type Camera } from './Camera.ts';
import { differenceOf } from './comparePictures.ts';

type Subject = Screenshots['pages'][number] & { oldRoute: string };

/** One page for each layout: that with the most kinds of parts, such as tabs and callouts. Unedited pages win. */
function pagesOfLayouts(before: Build, after: Build, edited: Set<string>): Subject[] {
  const best = new Map<string, { route: string; score: number }>();
  for (const page of after.pages.values()) {
    const old = before.pages.get(page.route);
    if (!old || old.redirect || page.redirect) continue;
    const { main } = splitPage(after.text(page.path) ?? '');
    const layout = layoutOf(page, main);
    // Only the top of a long page is in the picture.
    const score =
      new Set(main.slice(0, 20_000).match(/lectern-[\w-]+/g)).size - (edited.has(page.route) ? 1000 : 0);
    if (layout && score > (best.get(layout)?.score ?? -Infinity))
      best.set(layout, { route: page.route, score });
  }
  if (before.files.has(NOT_FOUND_PAGE) && after.files.has(NOT_FOUND_PAGE))
    best.set('Not-found page', { route: NOT_FOUND_PAGE, score: 0 });
  const rankOf = (layout: string) => ['Docs page', 'Home page'].indexOf(layout);
  return [...best]
    .sort(([a], [b]) => rankOf(b) - rankOf(a))
    .map(([reason, { route }]) => ({
      route,
      oldRoute: route,
      reason,
      isEdited: edited.has(route),
      changes: [],
    }));
}

/** One page of each kind of edit comes first, so that the limit cuts off only repeats if it can. */
function changedPages(comparison: Comparison): Subject[] {
  const { changed, apis, moved } = comparison;
  const firsts = [...changed.map(([first]) => first), ...apis.flatMap(({ pages }) => pages.slice(0, 1))];
  const oldRoutes = new Map(moved.map(({ route, from }) => [route, from]));
  return [...new Set([...firsts, ...moved, ...editedPages(comparison)])].map(({ route, title }) => ({
    route,
    oldRoute: oldRoutes.get(route) ?? route,
    reason: title,
    isEdited: true,
    changes: [],
  }));
}

export async function takeScreenshots(
  camera: Camera,
  {
    before,
    after,
    comparison,
    limit,
  }: { before: Build; after: Build; comparison: Comparison; limit: number },
  progress: CommandTools['progress'],
): Promise<Screenshots> {
  const changed = changedPages(comparison);
  const layouts = pagesOfLayouts(before, after, new Set(changed.map(({ route }) => route)));
  const others = changed.filter(({ route }) => !layouts.some((one) => one.route === route));
  const pages = [...layouts, ...others.slice(0, limit)];
  let done = 0;
  for (const [name, view] of Object.entries(VIEWS))
    await camera.session(before, view, (shootOld) =>
      camera.session(after, view, async (shootNew) => {
        for (const page of pages) {
          progress('Taking screenshots', done++, pages.length * Object.keys(VIEWS).length);
          const [old, now] = await Promise.all([shootOld(page.oldRoute), shootNew(page.route)]).catch(
            (error: unknown) => {
              throw new UsageError(
                `The screenshot of ${page.route} failed: ${messageOf(error).split('\n')[0]}`,
              );
            },
          );
          const difference = await differenceOf(camera.codec, old, now);
          if (difference) page.changes.push({ name, before: old, after: now, difference });
        }
      }),
    );
  return { pages, skipped: Math.max(0, others.length - limit) };
}
