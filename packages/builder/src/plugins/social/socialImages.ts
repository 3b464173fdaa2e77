import { decodePath } from '@lectern/theme/model';
import { chunk } from 'es-toolkit/array';
import type { Files, LecternPlugin, SiteHost, SitePage } from '../../toolkit.ts';
import { Cards } from './Cards.ts';
import { hasOwnImage, imageTags, withoutStaleTags } from './headTags.ts';
import { Painter } from './Painter.ts';
import { PictureCache } from './PictureCache.ts';
import type { SocialImagesConfig } from './settings.ts';

const FOLDER = '/social-images/';
const FILE = 'index.png';
/** As many as Node has threads for. */
const AT_ONCE = 4;

const pathOf = ({ route }: SitePage) => FOLDER + route.slice(1) + FILE;

/** Gives each page a picture for link previews. */
export function socialImages(settings: SocialImagesConfig, isDev: boolean): LecternPlugin {
  const cardsOf = new WeakMap<SiteHost, Cards>();
  /** By decoded URL. */
  const drawings = new Map<string, () => Promise<Uint8Array>>();
  let cache: PictureCache | undefined;
  let painter: Painter | undefined;

  const plugin: LecternPlugin = {
    name: 'social-images',
    async load(site) {
      cache ??= new PictureCache(site.cacheFolder);
      painter ??= new Painter(site.root, cache);
      const cards = await Cards.open(settings, painter, site);
      cardsOf.set(site, cards);
      if (!site.origin && !isDev)
        site.report({
          ...site.placeInConfig('socialImages'),
          kind: 'warning',
          message: 'Link previews need the full URL of a picture. Set "url" in the config.',
        });
      return {
        outputs: [`${FOLDER}*`],
        siteData(data) {
          // The navbar's title is empty where the logo already shows the site's name.
          cards.siteName = data.navbar?.title ?? data.title;
          return data;
        },
      };
    },
    onPage(page, site) {
      const url = site.url(pathOf(page));
      drawings.delete(decodePath(url));
      const card = hasOwnImage(page) ? undefined : cardsOf.get(site)?.of(page);
      if (!card) return;
      drawings.set(decodePath(url), async () => (painter as Painter).paint(card));
      page.image = url;
      page.head.push(...imageTags(site.absoluteUrl(url), card));
    },
    onHtml: ({ html }) => withoutStaleTags(html, FOLDER),
    async onFinish({ pages }, site) {
      const files: Files = {};
      for (const some of chunk(isDev ? [] : pages.map(pathOf), AT_ONCE))
        await Promise.all(
          some.map(async (path) => {
            const draw = drawings.get(decodePath(site.url(path)));
            if (draw) files[path] = await draw();
          }),
        );
      return files;
    },
    onBuildEnd: () => cache?.removeUnused(),
  };

  // In `dev`, one picture is drawn when it is asked for. `preview` has them all as files.
  if (isDev)
    plugin.onServe = (server) => async (request) => {
      const [url, base] = [decodePath(new URL(request.url).pathname), decodePath(server.base)];
      if (!url.startsWith(base) || !url.includes(FOLDER) || !url.endsWith(`/${FILE}`)) return undefined;
      const folder = url.slice(base.length - 1, -FILE.length).replace(FOLDER, '/');
      // This compiles the page, which is what describes its picture.
      const draw = (await server.read(`${folder}index.json`)) && drawings.get(url);
      if (!draw) return undefined;
      const headers = { 'Content-Type': 'image/png', 'Cache-Control': 'no-store' };
      return new Response(new Uint8Array(await draw()), { headers });
    };
  return plugin;
}
