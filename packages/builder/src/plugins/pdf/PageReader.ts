import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { settle } from './inPage/settle.ts';

export const TIMEOUT_MS = 30_000;

/** Gives the HTML of a build's pages, as their readers would see them. */
export class PageReader {
  private readonly context: BrowserContext;
  private readonly folder: string;
  private tab: Page | undefined;

  /** `folder` has the files of the locale. */
  constructor(context: BrowserContext, folder: string) {
    this.context = context;
    this.folder = folder;
  }

  async read(route: string, url: string): Promise<{ html: string; isComplete: boolean }> {
    const file = (name: string) => readFileSync(join(this.folder, route, name), 'utf8');
    const asBuilt = file('index.html');
    const { modules = {} } = JSON.parse(file('index.json')) as { modules?: object };
    // A page with no code of its own is complete as it was built.
    if (Object.keys(modules).length === 0) return { html: asBuilt, isComplete: true };

    const tab = (this.tab ??= await this.context.newPage());
    let timer: NodeJS.Timeout | undefined;
    const stuck = new Promise<never>((_, reject) => (timer = setTimeout(reject, 3 * TIMEOUT_MS)));
    try {
      // What is printed has every tab showing, and some tabs load only when they show.
      await tab.emulateMedia({ media: 'print' });
      await tab.goto(url, { waitUntil: 'domcontentloaded', timeout: TIMEOUT_MS });
      return await Promise.race([tab.evaluate(settle, TIMEOUT_MS), stuck]);
    } catch {
      // The page's code navigated away, or never finished.
      await this.close();
      return { html: asBuilt, isComplete: false };
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await this.tab?.close();
    this.tab = undefined;
  }
}
