import { COLOR_MODE_KEY, encodePath, normalizeRoute } from '@lectern/theme/model';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium, requireOptional } from '../../../toolkit.ts';
import type { Build } from '../builds/Build.ts';
import type { Codec } from './comparePictures.ts';

export const VIEWS = {
  Light: { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
  Dark: { viewport: { width: 1280, height: 800 }, colorScheme: 'dark' },
  Phone: { viewport: { width: 390, height: 844 }, colorScheme: 'light', isMobile: true, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

export type View = (typeof VIEWS)[keyof typeof VIEWS];

/** Both builds are read from disk under this name, so that a page which shows its own address looks the same. */
const ORIGIN = 'https://site.invalid';
const MAX_HEIGHT = 4000;
const ARGS = [
  // Block the network, so that analytics count no visit and no other server can change a picture.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-lcd-text',
  '--force-color-profile=srgb',
  '--disable-partial-raster',
  '--disable-gpu',
  // An animated picture stays at its first frame. This flag replaces Playwright's, so it repeats that there is a mouse.
  '--blink-settings=imageAnimationPolicy=2,primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];
/** The date and author of a page come from git, so they differ between branches. */
const HIDDEN = '.lectern-last-updated{display:none!important}';

/** Runs in the page. Waits until its pictures have loaded, and nothing has changed for a moment. */
async function waitUntilStable(): Promise<void> {
  for (const image of document.images) image.loading = 'eager';
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  await new Promise<void>((resolve) => {
    let timer = setTimeout(resolve, 120);
    // Some pages never stop moving.
    setTimeout(resolve, 3000);
    new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 120);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** Answers the requests of a page from a build. */
async function answerFrom(page: Page, build: Build): Promise<void> {
  await page.route('**/*', (route) => {
    const url = new URL(route.request().url());
    const path = url.origin === ORIGIN ? build.pathOf(url.pathname) : undefined;
    const file =
      path && (build.files.get(path) ?? build.files.get(build.pages.get(normalizeRoute(path))?.path ?? ''));
    // A video would be at another frame in each picture.
    return file && route.request().resourceType() !== 'media' ? route.fulfill({ path: file }) : route.abort();
  });
}

/** The user's browser, and the optional packages that screenshots need. */
export class Camera {
  readonly codec: Codec;
  private readonly browser: Browser;

  private constructor(browser: Browser, codec: Codec) {
    this.browser = browser;
    this.codec = codec;
  }

  static async open(root: string): Promise<Camera> {
    const need = { root, neededBy: '"lectern diff --screenshots"' };
    const { PNG } = requireOptional<typeof import('pngjs')>({
      ...need,
      name: 'pngjs',
      alongWith: ['playwright-core'],
    });
    return new Camera(await launchChromium<Browser>(need, ARGS), {
      decode: (picture) => PNG.sync.read(Buffer.from(picture)),
      encode: ({ width, height, data }) =>
        PNG.sync.write(Object.assign(new PNG(), { width, height, data: Buffer.from(data) }), {
          colorType: 2,
          filterType: 0,
          deflateLevel: 3,
          deflateStrategy: 0,
        }),
    });
  }

  /** `work` gets a function that takes a picture of a route. */
  async session<Result>(
    build: Build,
    view: View,
    work: (shoot: (route: string) => Promise<Uint8Array>) => Promise<Result>,
  ): Promise<Result> {
    const context = await this.browser.newContext({
      ...view,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      timezoneId: 'UTC',
    });
    try {
      // A site may not follow the device's colour mode.
      const stored = { key: COLOR_MODE_KEY, mode: view.colorScheme };
      await context.addInitScript(({ key, mode }) => localStorage.setItem(key, mode), stored);
      const page = await context.newPage();
      await answerFrom(page, build);
      const requests = { started: 0, ended: 0 };
      page.on('request', () => requests.started++);
      page.on('requestfinished', () => requests.ended++).on('requestfailed', () => requests.ended++);
      return await work(async (route) => {
        await page.goto(ORIGIN + encodePath(build.base + route.slice(1)));
        // Code that has loaded may ask for more, as a diagram does.
        for (let round = 0; round < 10; round++) {
          const { started } = requests;
          await page.evaluate(waitUntilStable);
          if (requests.started === started && requests.ended >= started) break;
        }
        // A diagram has `aria-busy` while it is drawn. If it stays busy, the picture is taken anyway.
        await page
          .waitForFunction(() => !document.querySelector('[aria-busy=true]'), undefined, { timeout: 5000 })
          .catch(() => {});
        const height = await page.evaluate(() => document.documentElement.scrollHeight);
        const clip = { x: 0, y: 0, width: view.viewport.width, height: Math.min(height, MAX_HEIGHT) };
        return page.screenshot({ fullPage: true, clip, animations: 'disabled', style: HIDDEN });
      });
    } finally {
      await context.close();
    }
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
