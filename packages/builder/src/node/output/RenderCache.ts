import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { SidebarItem } from '@lectern/theme/model';
import { DATA_FILE } from '../../client/protocol.ts';
import type { Bundle } from '../bundle/bundle.ts';
import type { CacheFile } from '../cache/CacheFile.ts';
import { CompileCache } from '../cache/CompileCache.ts';
import { settingsKey } from '../cache/settingsKey.ts';
import { contentHash } from '../files/hash.ts';
import { withContent } from '../model/deferredContent.ts';
import { hasOwnCode } from '../model/extras.ts';
import type { LoadedPage } from '../model/page.ts';
import type { Site } from '../model/site.ts';
import type { Rendered } from '../render/renderer.ts';
import type { RouteFiles } from './outputs.ts';

/** The last build's pages are the cache. This keeps only what each was made from, and its checksums. */
export class RenderCache {
  private readonly site: Site;
  private readonly file: CacheFile;
  private readonly siteKey: string | undefined;
  private readonly rowKeys = new WeakMap<SidebarItem, string>();

  constructor(site: Site, { shell, mainFont, modules }: Bundle, file: CacheFile) {
    this.site = site;
    this.file = file;
    const { data, labels, favicon, socialImage, config } = site;
    const scripts = [...modules].map(([id, { exports: _exports, ...files }]) => [id, files]);
    // A theme module is the site's own code, and runs on every page.
    this.siteKey = config.theme
      ? undefined
      : settingsKey(site, [data, labels, favicon, socialImage, shell, mainFont, scripts]);
  }

  /** Returns the files of the last build if `render` would make the same ones. Otherwise it calls `render`. */
  filesOf(page: LoadedPage, render: () => Rendered): RouteFiles {
    const key = this.keyOf(page);
    if (key === undefined) return render();
    const checksums = this.file.get(key);
    const earlier = checksums && this.earlierFiles(page.route, checksums.toString());
    if (earlier) return earlier;
    const { html, json } = render();
    this.file.set(key, Buffer.from(checksumsOf(html, json)));
    return { html, json };
  }

  private keyOf(page: LoadedPage): string | undefined {
    // A site's own code may read anything, such as the time.
    if (this.siteKey === undefined || hasOwnCode(page.modules) || !page.route.endsWith('/')) return undefined;
    const { data, markdown, searchRecords: _records, anchors: _anchors, anchorLinks: _links, ...rest } = page;
    const content = CompileCache.of(this.site)?.keyOfContent(data);
    const sidebar = 'sidebar' in data ? data.sidebar : undefined;
    const inputs = () => [
      this.siteKey,
      rest,
      {
        ...(content ? withContent(data, content) : data),
        sidebar: sidebar && { ...sidebar, items: this.keyOfRows(sidebar.items) },
      },
      markdown !== undefined,
      this.site.redirects.get(page.route),
    ];
    try {
      return contentHash(JSON.stringify(inputs()));
    } catch {
      // The renderer explains what is not JSON.
      return undefined;
    }
  }

  /** Pages share their sidebar's rows, so each row is serialised only once, and its hash is reused. */
  private keyOfRows(rows: SidebarItem[]): string {
    const keyOfRow = (row: SidebarItem) => {
      const items = row.type === 'category' && row.items && this.keyOfRows(row.items);
      const key = contentHash(JSON.stringify(items ? { ...row, items } : row));
      this.rowKeys.set(row, key);
      return key;
    };
    return rows.map((row) => this.rowKeys.get(row) ?? keyOfRow(row)).join('');
  }

  private earlierFiles(route: string, checksums: string): RouteFiles | undefined {
    const folder = join(this.site.flags.out, this.site.locale.folder, route);
    const [htmlFile, jsonFile] = [join(folder, 'index.html'), join(folder, DATA_FILE)];
    try {
      const [html, json] = [readFileSync(htmlFile), readFileSync(jsonFile)];
      if (checksumsOf(html, json) !== checksums) return undefined;
      return { html: html.toString(), htmlFile, json: { file: jsonFile } };
    } catch {
      return undefined;
    }
  }
}

const checksumsOf = (...files: (string | Buffer)[]) => files.map((content) => crc32(content)).join();
