import { randomBytes } from 'node:crypto';
import { contentHash, escapeHtml, formatCount, unescapeHtml } from '../../../toolkit.ts';
import type { PageView } from '../compare/comparePages.ts';
import type { Comparison } from '../compare/comparison.ts';
import { stylesIn } from '../content/pageParts.ts';
import { readContent } from '../content/readContent.ts';
import { serialize, type FileReference } from '../content/tree.ts';
import { viewScript } from './browser/viewScript.ts';
import { VIEW_STYLES } from './browser/viewStyles.ts';
import { Html, markup } from './html.ts';
import type { ReportFolder } from './ReportFolder.ts';
import { policyFor } from './shell.ts';

const FOLDER = 'pages';
const STATUS = { added: 'New page', removed: 'Removed page', moved: 'Moved page', changed: '' };

/** Short enough for any file system, and distinct where that ignores case. */
const fileNameOf = (route: string) =>
  `${
    route
      .replace(/[^a-z\d]+/gi, '-')
      .slice(-60)
      .replace(/^-|-$/g, '') || 'page'
  }-${contentHash(route).slice(0, 8)}.html`;

/** Writes each page as the site shows it, with its marks and without its scripts. */
export class PageViews {
  private readonly report: ReportFolder;
  private readonly nonce = randomBytes(16).toString('hex');
  private readonly sheets = new Map<string, string>();

  constructor(report: ReportFolder) {
    this.report = report;
  }

  /** Gives the page's path in the report. */
  write({ route, title, status, edits, build, path, html, content }: PageView): string {
    const origin = { build, from: path };
    const urlOf = (file: FileReference) => this.report.urlOf(file, FOLDER);
    const styles = stylesIn(html.head).map((style) => {
      const href = 'href' in style ? urlOf({ ...origin, url: style.href }) : this.sheetOf(style.css, origin);
      return markup`<link rel="stylesheet" href="${href}">`;
    });
    // The navbar, sidebar and footer are not compared here, so they are made inert without being parsed.
    const frame = (part: string) =>
      new Html(
        part
          .replace(/<script\b.*?<\/script>|<(?:meta|link|base)\b[^>]*>/gis, '')
          .replace(/<(?:header|nav|footer|section)\b/g, '$& inert')
          .replace(
            /(<img\b[^>]*? src=")([^"]*)/g,
            (_, start: string, url: string) =>
              start + escapeHtml(urlOf({ ...origin, url: unescapeHtml(url) })),
          ),
      );
    const main = serialize((content ?? readContent(html.main, origin).root).children, urlOf);
    const label = [STATUS[status], edits.length > 0 && formatCount(edits.length, 'change')]
      .filter(Boolean)
      .join(', ');
    const file = `${FOLDER}/${fileNameOf(route)}`;
    const page = markup`<!doctype html>${new Html(/<html\b[^>]*>/i.exec(html.head)?.[0] ?? '<html>')}<head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="robots" content="noindex">
      ${policyFor(`'nonce-${this.nonce}'`)}
      <title>${title}: ${label}</title>
      <link rel="icon" href="data:,">
      ${styles}<link rel="stylesheet" href="view.css">
      <script nonce="${this.nonce}" src="view.js"></script>
      </head><body>
      <nav id="diff-bar" aria-label="Changes" lang="en" dir="ltr" data-page="${status}">
      <a href="../index.html">Report</a>
      <output>${label}</output>
      <button type="button" data-step="-1" aria-keyshortcuts="p">Previous<kbd aria-hidden="true">p</kbd></button>
      <button type="button" data-step="1" aria-keyshortcuts="n">Next<kbd aria-hidden="true">n</kbd></button>
      </nav>
      ${frame(html.above)}${new Html(main)}${frame(html.below)}</body></html>`;
    this.report.write(file, page.text);
    return file;
  }

  /** Writes what the pages share. The "Next" button goes through them in the order of the report. */
  finish({ apis, changed, moved, added, removed, lists }: Comparison): void {
    const pages = [apis.flatMap((api) => api.pages), changed.flat(), moved, added, removed, lists].flat();
    if (pages.length === 0) return;
    const order = pages.map(({ view }) => view.slice(FOLDER.length + 1));
    this.report.write(`${FOLDER}/view.js`, `(${viewScript.toString()})(${JSON.stringify(order)})`);
    this.report.write(`${FOLDER}/view.css`, VIEW_STYLES);
  }

  /** Every page has the brand's CSS inline, and the report needs it only once. */
  private sheetOf(css: string, origin: Omit<FileReference, 'url'>): string {
    const placed = css.includes('url(') ? this.report.css(css, origin, FOLDER) : css;
    let name = this.sheets.get(placed);
    if (name === undefined) {
      name = `style-${this.sheets.size + 1}.css`;
      this.sheets.set(placed, name);
      this.report.write(`${FOLDER}/${name}`, placed);
    }
    return name;
  }
}
