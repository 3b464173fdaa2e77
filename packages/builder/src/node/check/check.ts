import { decodePath, isExternal, normalizeRoute, splitHref, withoutBase } from '@lectern/theme/model';
import { parse } from 'parse5';
import { chosenLocales } from '../config/locales.ts';
import { setupFor, type Config, type Flags } from '../model/config.ts';
import type { RedirectConfig } from '../model/configParts.ts';
import { unescapeHtml } from '../model/escape.ts';
import { InputError, type Problem } from '../model/problem.ts';
import { nearest } from '../model/suggest.ts';
import { buildLocale, type BuildResult } from '../output/build.ts';
import type { FileContent } from '../output/outputs.ts';
import type { Progress } from '../output/progress.ts';
import { anchorsOf } from '../routes/loadPage.ts';
import { compareText } from './compareText.ts';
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

function idsInMain(html: FileContent | undefined): string[] {
  if (typeof html !== 'string') return [];
  const main = html.slice(html.indexOf('<main'), html.lastIndexOf('</main>'));
  return [...main.matchAll(/<\w[^<>]*\sid="([^"]*)"/g)].map(([, id = '']) => unescapeHtml(id));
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
    const written = new Map<string, FileContent>();
    const write = (path: string, content: FileContent) =>
      void (path.endsWith('.html') && written.set(path, content));
    const { site, pages } = await buildLocale(setupFor(config, flags, locale), { write }, progress, built);
    const faults = built.errors.filter(({ kind }) => kind === undefined);
    if (faults.length > 0) throw new InputError(faults);

    const base = decodePath(locale.base);
    function lose({ place }: OldUrl, from: string, to: string | undefined) {
      const isOutside = withoutBase(from, base) === undefined;
      const advice = isOutside
        ? `It is outside the base ${base}, so the host has to redirect it.`
        : to
          ? `Redirect it to ${to}`
          : 'Add the page, or a redirect.';
      result.lost.push({ ...place, message: `${from} no longer resolves. ${advice}` });
      if (!isOutside) result.redirects.push({ from: withoutBase(from, base) ?? from, to: to ?? '/' });
    }

    const isOwn = ({ route }: OldUrl) => !locale.folder || route.startsWith(base);
    for (const old of remaining.filter(isOwn)) {
      const below = withoutBase(old.route, base) ?? '';
      // Docusaurus writes the redirect from `/a.html` to `a.html/index.html`.
      const route =
        below.endsWith('.html/') && written.has(below.slice(0, -1)) ? normalizeRoute(below) : below;
      const { files } = site.targets.assets;
      if (
        files.has(`${route}index.html`) ||
        files.has(`${route.slice(0, -1)}.html`) ||
        files.has(route.slice(0, -1))
      )
        continue;
      if (!site.targets.routes.has(route)) {
        result.lostUrls++;
        result.lostAnchors += old.anchors.length;
        lose(old, old.route, nearest(route, pages.keys()));
        continue;
      }
      const rule = site.redirects.get(route);
      const html = rule?.to === undefined && written.get(`${route}index.html`);
      const change =
        old.passages &&
        typeof html === 'string' &&
        compareText(old.passages, passagesOf(parse(html), ['main']));
      if (change)
        result.changed.push({
          ...(site.routes.get(route)?.place ?? old.place),
          line: 1,
          message: `${old.route} ${change}`,
        });
      // A redirect to an anchor or another site answers for every anchor of the old page.
      if (rule?.to && (isExternal(rule.to) || rule.to.includes('#'))) continue;
      const target = rule?.to
        ? normalizeRoute(withoutBase(decodePath(splitHref(rule.to).path), base) ?? route)
        : route;
      // The theme makes some anchors itself, such as the initials in a list of tags.
      const anchors = new Set([
        ...(anchorsOf(site, target, pages.get(target)) ?? []),
        ...idsInMain(written.get(`${target}index.html`)),
      ]);
      for (const anchor of old.anchors) {
        if (anchors.has(anchor) || Object.hasOwn(rule?.anchors ?? {}, anchor)) continue;
        if (pages.get(target)?.reachesAnchor?.(anchor)) continue;
        result.lostAnchors++;
        const near = nearest(anchor, anchors);
        const elsewhere = [...pages].filter(([, page]) => page.anchors?.has(anchor));
        const moved = elsewhere.length === 1 && `${elsewhere[0]?.[0]}#${anchor}`;
        lose(old, `${old.route}#${anchor}`, moved || (near ? `${target}#${near}` : target));
      }
    }
    remaining = remaining.filter((old) => !isOwn(old));
  }
  return result;
}
