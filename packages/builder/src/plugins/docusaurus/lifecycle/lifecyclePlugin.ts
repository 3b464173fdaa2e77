import type { DataFile, LecternPlugin, SiteHost } from '../../../toolkit.ts';
import type { BlogsById } from '../ClientSources.ts';
import { inSiteFolder } from '../config/inSiteFolder.ts';
import type { SiteModules } from '../config/SiteModules.ts';
import { builtInContent } from './builtInContent.ts';
import { clientModules } from './clientModules.ts';
import { tagInjector } from './htmlTags.ts';
import { withPageProps } from './pageProps.ts';
import { postBuild, type BuiltRoutes } from './postBuild.ts';
import { pagesOf } from './routes.ts';
import type { SitePlugins } from './SitePlugins.ts';
import { dataPlugin, withoutYamlLoader } from './vite/dataPlugin.ts';
import { staticFilesPlugin } from './vite/staticFilesPlugin.ts';
import { stylesPlugin } from './vite/stylesPlugin.ts';
import { webpackPlugin } from './vite/webpackPlugin.ts';
import { webpackSettings } from './vite/webpackSettings.ts';
import { watchedFiles } from './watchedFiles.ts';

interface Source {
  data: DataFile;
  modules: SiteModules;
  blogs: BlogsById;
  /** Runs the plugins for a locale, unless they have run. */
  prepare(site: SiteHost): Promise<void>;
  pluginsOf(site: SiteHost): SitePlugins;
}

/** Calls the later methods of a site's Docusaurus plugins from Lectern's hooks. */
export function lifecyclePlugin({ data, modules, blogs, prepare, pluginsOf }: Source): LecternPlugin {
  const injectors = new Map<SiteHost, Awaited<ReturnType<typeof tagInjector>>>();
  const routes = new Map<SiteHost, BuiltRoutes>();

  /** Runs some of the site's code, and reports what went wrong in it. */
  async function step<Result>(
    site: SiteHost,
    work: (plugins: SitePlugins) => Promise<Result>,
    report = site.report,
  ) {
    const plugins = pluginsOf(site);
    const known = plugins.problems.length;
    const result = await inSiteFolder(site, () => work(plugins));
    for (const problem of plugins.problems.splice(known)) report(problem);
    return result;
  }

  return {
    name: 'docusaurus-plugins',
    async load(site) {
      await prepare(site);
      for (const problem of pluginsOf(site).problems) site.report(problem);
      return step(site, async (plugins) => {
        if (site.isDev) for (const file of watchedFiles(plugins.watched)) site.watch(file);
        injectors.set(site, await tagInjector(plugins));
        return {
          pages: pagesOf(plugins.routes, plugins, site),
          ...clientModules(plugins, data, modules, site),
        };
      });
    },
    onLoaded: (known, site) =>
      step(site, async (plugins) => {
        if (!plugins.instances.some((one) => one.has('allContentLoaded') || one.has('postBuild'))) return {};
        const builtIn = await builtInContent(known, blogs, site);
        const pages = pagesOf(await plugins.finishContent(builtIn.content), plugins, site);
        routes.set(site, { ...builtIn, pages: [...known.pages, ...pages.map(({ route }) => route)] });
        return { pages };
      }),
    onSource: withPageProps,
    onImport(written) {
      const specifier = withoutYamlLoader(written);
      return specifier === written ? undefined : { specifier };
    },
    onBundle: (target, site) =>
      step(site, async (plugins) => ({
        plugins: [
          dataPlugin(plugins.context.generatedFilesDir, site),
          webpackPlugin(await webpackSettings(plugins, target === 'server'), site.root),
          await stylesPlugin(plugins, modules),
          staticFilesPlugin(plugins.context, site.base),
        ],
      })),
    onHtml: ({ html }, site) => injectors.get(site)?.(html),
    async onWritten({ folder, report }, site) {
      const built = routes.get(site);
      if (built && pluginsOf(site).instances.some((plugin) => plugin.has('postBuild')))
        await step(site, (plugins) => postBuild(plugins, folder, built), report);
    },
  };
}
