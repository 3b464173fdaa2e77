// The one place where the core names a plugin. They are imported on demand, so that `preview` starts at once.
import type { DefaultPlugins } from '../config/runConfigHooks.ts';
import type { Flags } from '../model/config.ts';
import type { LecternPlugin } from '../model/plugin.ts';

const importDocusaurus = () => import('../../plugins/docusaurus/index.ts');

/** The config files of other tools that a default plugin reads. */
export const otherConfigFiles = async () => (await importDocusaurus()).CONFIG_FILES;

/** The default plugins that answer requests. */
export async function defaultServingPlugins(): Promise<LecternPlugin[]> {
  const { ask } = await import('../../plugins/ask/index.ts');
  return [ask()];
}

/** The plugins that a flag of `dev` or `preview` adds. */
export const flaggedPlugins = async ({ mcp }: Pick<Flags, 'mcp'>): Promise<LecternPlugin[]> =>
  mcp ? [(await import('../../plugins/mcp/index.ts')).mcp()] : [];

export const importDiffCommand = () => import('../../plugins/diff/command.ts');

export const importPdfCommand = () => import('../../plugins/pdf/command.ts');

export const importMcpCommand = () => import('../../plugins/mcp/serveOverStdio.ts');

/** A plugin keeps its settings, so each load of the config needs new instances. */
export async function defaultPlugins(): Promise<DefaultPlugins> {
  const [{ docusaurus }, { search }, serving, { llms }, { sitemap }, { hosting }, { social }] =
    await Promise.all([
      importDocusaurus(),
      import('../../plugins/search/index.ts'),
      defaultServingPlugins(),
      import('../../plugins/llms/index.ts'),
      import('../../plugins/sitemap/index.ts'),
      import('../../plugins/hosting/index.ts'),
      import('../../plugins/social/index.ts'),
    ]);
  return { first: [docusaurus()], last: [search(), ...serving, llms(), sitemap(), social(), hosting()] };
}
