import { unescapeHtml } from '../../../toolkit.ts';

/** A page's HTML: all before the body, then the body's parts above `<main>`, `<main>` itself, and below it. */
export interface PageParts {
  head: string;
  above: string;
  main: string;
  below: string;
}

/** In a page without `<main>`, the whole body counts as `main`. */
export function splitPage(html: string): PageParts {
  const body = /<body\b[^>]*>/i.exec(html);
  const start = body ? body.index + body[0].length : 0;
  const boot = html.lastIndexOf('<script type="application/json" id="lectern-boot">');
  const end = boot < 0 ? html.length : boot;
  const [opening, closing] = [html.indexOf('<main', start), html.lastIndexOf('</main>', end)];
  const [from, to] = opening < 0 || closing < opening ? [start, end] : [opening, closing + '</main>'.length];
  return {
    head: html.slice(0, start),
    above: html.slice(start, from),
    main: html.slice(from, to),
    below: html.slice(to, end),
  };
}

/** The styles of a page's head, in order: the URL of a sheet, or CSS. */
export function stylesIn(head: string): ({ href: string } | { css: string })[] {
  return [...head.matchAll(/<link\b[^>]*\brel="stylesheet"[^>]*>|<style[^>]*>(.*?)<\/style>/gs)].map(
    ([tag, css]) =>
      css === undefined ? { href: unescapeHtml(/\bhref="([^"]*)"/.exec(tag)?.[1] ?? '') } : { css },
  );
}
