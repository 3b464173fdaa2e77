import { decodePath } from '@lectern/theme/model';
import { parse } from 'parse5';
import { chosenLocales } from '../config/locales.ts';
import { setupFor, type Config, type Flags } from '../model/config.ts';
import type { RedirectConfig } from '../model/configParts.ts';
import { InputError, type Problem } from '../model/problem.ts';
import { buildLocale, type BuildResult } from '../output/build.ts';
import type { FileContent } from '../output/outputs.ts';
import type { Progress } from '../output/progress.ts';
import { compareText } from './compareText.ts';
import { findLost, linkTargetsOf, routeBelow } from './findLost.ts';
import { readOldUrls, type OldUrl } from './oldUrls.ts';
import { passagesOf } from './pageText.ts';

export interface CheckResult {
  urls: number;
  anchors: number;
  lostUrls: number;
  /** Those of the lost pages too, which are not listed. */
  lostAnchors: number;
  lost: Problem[];
  /** The pages whose text differs much. */
  changed: Problem[];
  /** What would fix them. */
  redirects: RedirectConfig[];
}

/**
 * Compares the site, built in memory, with an older one, and lists each URL and anchor that no longer resolves,
 * and each page whose text differs much.
 */
export async function check(
  config: Config,
  flags: Flags,
  against: string,
  progress: Progress,
): Promise<CheckResult> {
  const locales = chosenLocales(config, flags);
  const localeOf = ({ route }: OldUrl) =>
    config.locales.findLast(({ base }) => route.startsWith(decodePath(base))) ?? config.locales[0];
  let remaining = readOldUrls(against, config.locales[0].base).filter((old) =>
    locales.includes(localeOf(old)),
  );
  const result: CheckResult = {
    urls: remaining.length,
    anchors: remaining.reduce((sum, { anchors }) => sum + anchors.length, 0),
    lostUrls: 0,
    lostAnchors: 0,
    lost: [],
    changed: [],
    redirects: [],
  };

  // The default locale comes last, as its base holds the others'.
  for (const locale of locales.toReversed()) {
    const built: BuildResult = { pages: 0, redirects: 0, errors: [], warnings: [] };
    const written = new Map<string, string>();
    const write = (path: string, content: FileContent) =>
      void (path.endsWith('.html') && written.set(path, typeof content === 'string' ? content : ''));
    const { site, pages } = await buildLocale(setupFor(config, flags, locale), { write }, progress, built);
    const faults = built.errors.filter(({ kind }) => kind === undefined);
    if (faults.length > 0) throw new InputError(faults);

    const targets = linkTargetsOf(site, pages);
    const { base } = targets;
    const htmlOf = (path: string) => written.get(path);

    const isOwn = ({ route }: OldUrl) => !locale.folder || route.startsWith(base);
    for (const old of remaining.filter(isOwn)) {
      for (const { anchor, from, to } of findLost(old, targets, htmlOf)) {
        if (anchor === undefined) result.lostUrls++;
        result.lostAnchors += anchor === undefined ? old.anchors.length : 1;
        const advice =
          from === undefined
            ? `It is outside the base ${base}, so the host has to redirect it.`
            : to
              ? `Redirect it to ${to}`
              : 'Add the page, or a redirect.';
        const url = anchor === undefined ? old.route : `${old.route}#${anchor}`;
        result.lost.push({ ...old.place, message: `${url} no longer resolves. ${advice}` });
        if (from !== undefined) result.redirects.push({ from, to: to ?? '/' });
      }
      const route = routeBelow(old.route, base, htmlOf);
      const html =
        pages.has(route) && site.redirects.get(route)?.to === undefined && htmlOf(`${route}index.html`);
      const change = old.passages && html && compareText(old.passages, passagesOf(parse(html), ['main']));
      if (change)
        result.changed.push({
          ...(site.routes.get(route)?.place ?? old.place),
          line: 1,
          message: `${old.route} ${change}`,
        });
    }
    remaining = remaining.filter((old) => !isOwn(old));
  }
  return result;
}
