import { isExternal, splitHref, withoutBase } from '@lectern/theme/model';
import { unescapeHtml } from '../model/escape.ts';
import type { LoadedPage } from '../model/page.ts';
import type { Problem } from '../model/problem.ts';
import type { Targets } from '../model/site.ts';
import { Linker } from './linker.ts';

/** The `<main>` element of a rendered page. */
export const mainOf = (html: string) => html.slice(html.indexOf('<main'), html.lastIndexOf('</main>'));

function valuesOf(html: string, pattern: RegExp): string[] {
  return [...html.matchAll(pattern)].map(([, value = '']) => unescapeHtml(value));
}

/** A page's own code can make anchors and links that the compiler never sees. This adds them from its HTML. */
export function addRenderedLinks(loaded: LoadedPage, html: string, targets: Targets): void {
  const place = loaded.modules?.at(-1)?.place;
  if (!place) return;
  const main = mainOf(html);
  for (const id of valuesOf(main, /\sid="([^"]*)"/g)) loaded.anchors?.add(id);

  const { base } = targets.locale;
  const { linksAsInBrowser } = targets.config.conventions;
  const compiled = JSON.stringify(loaded.data);
  const problems: Problem[] = [];
  const links = new Linker(targets, problems, { route: loaded.route, folder: targets.config.root });
  for (const href of valuesOf(main, /<a\s(?:[^>]*\s)?href="(\/[^"]*)"/g)) {
    // What lies in assets/ was imported, and the bundler has checked it.
    if (isExternal(href) || href.startsWith(`${base}assets/`) || compiled.includes(`"${href}`)) continue;
    if (withoutBase(splitHref(href).path, base) !== undefined) links.link(href, place);
    else if (!linksAsInBrowser) {
      const message = `This page's code links to "${href}", outside the base ${base}. Use the Link component, or a full URL.`;
      problems.push({ ...place, kind: 'brokenLink', message });
    }
  }
  // The HTML does not tell a plain `<a>`, which may lead to another app, from a link that the site checks.
  loaded.problems.push(
    ...problems.map((problem): Problem => (linksAsInBrowser ? { ...problem, kind: 'warning' } : problem)),
  );
  loaded.anchorLinks?.push(...links.anchorLinks);
}
