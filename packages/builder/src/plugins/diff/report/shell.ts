import { createHash } from 'node:crypto';
import { Html, markup, type Content } from './html.ts';
import { reportScript } from './browser/reportScript.ts';
import { REPORT_STYLES } from './browser/reportStyles.ts';

const SCRIPT = `(${reportScript.toString()})()`;

/** Only the report's own script runs, whatever a page has in it. */
export const policyFor = (scripts: string) =>
  markup`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${scripts}; style-src * file: 'unsafe-inline'; img-src * file: data:; font-src * file: data:; media-src * file: data:; form-action 'none'; base-uri 'none'">`;

interface Shell {
  title: string;
  /** Stands above the title. */
  site: string;
  lead?: Content;
  body: Content;
  /** The URL of a font for the text. */
  font?: string;
}

/** The report's front page. It needs no server. */
export function reportPage({ title, site, lead, body, font }: Shell): string {
  const face = font ? `@font-face{font-family:Site;font-weight:100 900;src:url("${font}")}` : '';
  return markup`<!doctype html><html lang="en"><head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="robots" content="noindex">
    ${policyFor(`'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`)}
    <title>${title} | ${site}</title>
    <link rel="icon" href="data:,">
    <style>${new Html(face + REPORT_STYLES)}</style>
    </head><body><main>
    <header><p class="site">${site}</p><h1>${title}</h1>${lead}</header>
    ${body}
    </main><script>${new Html(SCRIPT)}</script></body></html>`.text;
}

export const section = (id: string, title: string, intro: Content, body: Content) =>
  markup`<section aria-labelledby="${id}"><h2 id="${id}">${title}</h2>${intro && markup`<p class="intro">${intro}</p>`}${body}</section>`;

/** The keys for the next and the previous change stop at each card. */
export const card = (title: Content, aside: Content, body: Content) =>
  markup`<article class="card" tabindex="-1"><div class="card-head"><h3>${title}</h3>${aside}</div>${body}</article>`;

export const folded = (label: string, body: Content) =>
  markup`<details><summary>${label}</summary>${body}</details>`;

export const KEYS = markup`<span class="keys"> Press <kbd>n</kbd> for the next change, and <kbd>p</kbd> for the previous one.</span>`;
