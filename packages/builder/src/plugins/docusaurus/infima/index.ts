import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { contentHash, type LecternPlugin, type SiteHost } from '../../../toolkit.ts';
import { isPluginRoute } from '../lifecycle/routes.ts';
import { COMPONENT_FILE, sourceTexts, STYLE_FILE } from '../sourceTexts.ts';
import { infimaNamesIn, OWN_PAGE } from './names.ts';
import { ownPageStyles } from './ownPageStyles.ts';
import { usedStyles } from './usedStyles.ts';

const SHARED_STYLES = fileURLToPath(
  new URL('../../../../src/plugins/docusaurus/runtime/infima.css', import.meta.url),
);

/** All of the styles, by text direction. The dev server uses these, because it has not read every page yet. */
const allStyles = new Map<string, string>();

/** Adds what the site uses of Infima to the style sheet that every page loads. */
function addUsedStyles(inPages: ReadonlySet<string>, { root, isDev, locale }: SiteHost): Plugin {
  return {
    name: 'lectern:infima',
    enforce: 'pre',
    transform: {
      filter: { id: /\/docusaurus\/runtime\/infima\.css$/ },
      handler(code) {
        const { direction } = locale;
        const withStyles = (styles: string) => `${code}@layer lectern.docusaurus{${styles}}`;
        if (isDev) {
          const all = allStyles.get(direction) ?? usedStyles('all', code, direction);
          allStyles.set(direction, all);
          return withStyles(all);
        }
        const inSources = sourceTexts(root, STYLE_FILE, COMPONENT_FILE).flatMap(infimaNamesIn);
        return withStyles(usedStyles(new Set([...inPages, ...inSources]), code, direction));
      },
    },
  };
}

/** A site's React pages get all of Infima and the whole width. Other pages get the parts that the site names. */
export function infima(): LecternPlugin {
  const inPages = new Set<string>();
  const sheets = new WeakMap<SiteHost, string>();
  return {
    name: 'docusaurus-styles',
    load(site) {
      const styles = ownPageStyles(site.locale.direction);
      const path = `/assets/infima-${contentHash(styles)}.css`;
      sheets.set(site, site.url(path));
      return { styles: [SHARED_STYLES], files: { [path]: styles } };
    },
    onSource({ text }) {
      for (const name of infimaNamesIn(text)) inPages.add(name);
    },
    onPage(page, site) {
      const { data, file = '' } = page;
      const sheet = sheets.get(site);
      if (data.kind !== 'doc' || !sheet || !(COMPONENT_FILE.test(file) || isPluginRoute(data.content)))
        return;
      data.hasOwnLayout = true;
      data.content = [
        { tag: 'div', props: { className: `${OWN_PAGE} main-wrapper` }, children: data.content },
      ];
      page.baseStyles = [...(page.baseStyles ?? []), sheet];
    },
    onBundle: (target, site) => ({ plugins: [target === 'browser' && addUsedStyles(inPages, site)] }),
  };
}
