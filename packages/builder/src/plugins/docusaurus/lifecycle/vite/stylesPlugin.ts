import { join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { fieldOf, findFile } from '../../../../toolkit.ts';
import { enterSiteFolder } from '../../config/inSiteFolder.ts';
import { defaultOf, type SiteModules } from '../../config/SiteModules.ts';
import { bodyTextInOwnPages } from '../../infima/bodyText.ts';
import { tagRulesOutsideChrome } from '../../infima/outsideChrome.ts';
import { pagesClass } from '../../infima/pagesClass.ts';
import { fieldsOf, itemsOf } from '../../values.ts';
import type { SitePlugins } from '../SitePlugins.ts';
import { oldSassPlugin } from './oldSassPlugin.ts';
import { resetBelowTheme } from './resetBelowTheme.ts';

const POSTCSS_FILES = ['js', 'cjs', 'mjs', 'ts'].map((extension) => `postcss.config.${extension}`);

/** The PostCSS plugins of `postcss.config.*` and of `configurePostCss`. Each may be given by name, and with options. */
async function postCssPlugins({ instances, context }: SitePlugins, modules: SiteModules): Promise<unknown[]> {
  const file = findFile(context.siteDir, POSTCSS_FILES);
  const exported = file && defaultOf(await modules.run(file));
  const inFile = fieldOf(
    typeof exported === 'function' ? exported({ env: process.env.NODE_ENV }) : exported,
    'plugins',
  );
  let options: unknown = { plugins: [] };
  for (const plugin of instances) options = (await plugin.call('configurePostCss', options)) ?? options;

  const loaded: unknown[] = [];
  const listed = Array.isArray(inFile) ? inFile : Object.entries(fieldsOf(inFile));
  for (const entry of itemsOf([...listed, ...itemsOf(fieldOf(options, 'plugins'))])) {
    const [given, settings] = Array.isArray(entry) ? entry : [entry];
    if (settings === false) continue;
    const plugin = defaultOf(
      typeof given === 'string' ? await modules.run(modules.resolve(given) ?? given) : given,
    );
    loaded.push(typeof plugin === 'function' && settings ? plugin(settings) : plugin);
  }
  return loaded.length > 0 ? [resetBelowTheme, ...loaded] : [];
}

/** Gives Vite a site's PostCSS plugins and Sass options. */
export async function stylesPlugin(plugins: SitePlugins, modules: SiteModules): Promise<Plugin[]> {
  const root = plugins.context.siteDir;
  const postcss: object = {
    plugins: [
      ...(await postCssPlugins(plugins, modules)),
      bodyTextInOwnPages,
      tagRulesOutsideChrome,
      pagesClass,
    ],
  };
  const sass = {
    logger: { warn() {} },
    ...fieldsOf(plugins.instances.map(({ members }) => members.lecternSass).find(Boolean)),
  };
  const config: UserConfig = {
    // A browser skips a rule that it cannot read, and so did the old build.
    css: { postcss, preprocessorOptions: { scss: sass, sass }, lightningcss: { errorRecovery: true } },
    // Style sheets are resolved without plugins, so `~package` and `@site/` need an alias there.
    resolve: {
      alias: [
        {
          find: /^~?@site\/(?=.*\.(css|s[ac]ss|png|jpe?g|gif|webp|avif|woff2?|[ot]tf)$)/,
          replacement: join(root, '/'),
        },
        { find: /^~(?=[\w@])/, replacement: '' },
      ],
    },
  };
  let leave: (() => void) | undefined;
  const plugin: Plugin = {
    name: 'lectern:docusaurus-styles',
    config: () => config,
    buildStart() {
      leave ??= enterSiteFolder(root);
    },
    buildEnd() {
      leave?.();
      leave = undefined;
    },
  };
  return [plugin, oldSassPlugin(root, sass, modules)];
}
