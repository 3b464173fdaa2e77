import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ContentModule, SiteTheme } from '@lectern/theme';
import { extraModule, hasOwnCode } from '../model/extras.ts';
import type { PageModule } from '../model/page.ts';
import type { Place, Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { contentOf, describeBundle, type BrowserBundle, type EntryFiles } from './browserBundle.ts';
import { BundleError, type Fault } from './BundleError.ts';
import { checkTheme } from './checkTheme.ts';
import { explainFailure } from './explainFailure.ts';
import { findPrebuiltShell } from './prebuiltShell.ts';
import type { BundledFile } from './runBundler.ts';
import { entryOf, SHELL_ENTRY, THEME_ENTRY } from './shellSource.ts';

export interface Bundle extends Omit<BrowserBundle, 'entries'> {
  shell: EntryFiles;
  /** The font that nearly all text is set in. */
  mainFont?: string;
  modules: Map<string, EntryFiles & { exports: ContentModule }>;
  theme: SiteTheme;
}

const NO_FILES: EntryFiles = { script: '', imports: [], styles: [] };

/** Only the shell and the code that pages really import go through the bundler. */
export async function bundle(site: Site, pageModules: PageModule[], problems: Problem[]): Promise<Bundle> {
  const { base } = site.locale;
  const modules = withFeedbackModule(site, pageModules).toSorted((a, b) => a.id.localeCompare(b.id));
  const prebuilt = hasOwnCode(modules) ? undefined : findPrebuiltShell(site, modules);
  const [forBrowser, forServer] = await Promise.allSettled([
    prebuilt ?? bundleForBrowser(site, modules, problems),
    bundleForServer(site, modules),
  ]);
  // Both runs find most faults. The browser's error comes first, because it says which are in the shell.
  if (forBrowser.status === 'rejected') throw forBrowser.reason;
  if (forServer.status === 'rejected') throw forServer.reason;
  const { files, entries, inputs } = forBrowser.value;
  const { exports, theme } = await runOnServer(site, modules, forServer.value);
  checkTheme(site, theme);
  const { mainFont, fontSheet, files: fontFiles } = site.config.brand;
  const font =
    mainFont === 'inter'
      ? [...files.keys()].find((path) => path.includes('inter-latin-opsz-normal'))
      : mainFont?.path;
  const shell = entries[SHELL_ENTRY] ?? NO_FILES;
  return {
    files: new Map([...files, ...fontFiles]),
    shell: fontSheet ? { ...shell, styles: [...shell.styles, base + fontSheet] } : shell,
    mainFont: font && base + font,
    modules: new Map(
      [...exports].map(([id, module]) => [id, { ...(entries[entryOf(id)] ?? NO_FILES), exports: module }]),
    ),
    theme,
    inputs,
  };
}

/** Adds the module of “Was this page helpful?”. No page lists it, because it is added when a page is rendered. */
function withFeedbackModule({ config }: Site, modules: PageModule[]): PageModule[] {
  if (!config.feedback && !config.theme) return modules;
  const feedback = extraModule('Feedback', config.placeOf('feedback'));
  return [...modules.filter(({ id }) => id !== feedback.id), feedback];
}

async function bundleForBrowser(
  site: Site,
  modules: PageModule[],
  problems: Problem[],
): Promise<BrowserBundle> {
  const { runBundler } = await import('./runBundler.ts');
  const { base } = site.locale;
  const libraries = site.flags.dev ? await (await import('./devLibraries.ts')).devLibraries(site) : undefined;
  const own = describeBundle(await runBundler(site, modules, 'browser', problems, libraries?.plugin), base);
  return libraries ? { ...own, files: new Map([...libraries.files, ...own.files]) } : own;
}

/** Empty where the site has no code for Node to run. */
async function bundleForServer(site: Site, all: PageModule[]): Promise<BundledFile[]> {
  const modules = all.filter(({ isExtra }) => !isExtra);
  if (modules.length === 0 && !site.config.theme) return [];
  return (await import('./runBundler.ts')).runBundler(site, modules, 'server', []);
}

/** Loads the pages' modules and the site's theme module into this process, to render with. */
async function runOnServer(site: Site, all: PageModule[], output: BundledFile[]) {
  const themeFile = site.config.theme;
  const exports = new Map<string, ContentModule>();
  let theme: SiteTheme = {};
  for (const { id } of all.filter(({ isExtra }) => isExtra))
    exports.set(id, (await import('./extrasOnServer.ts')).extrasModule);
  const modules = all.filter(({ isExtra }) => !isExtra);
  if (output.length === 0) return { exports, theme };
  const folder = mkdtempSync(join(tmpdir(), 'lectern-'));
  const faults: Fault[] = [];

  async function load(entry: string, subject: string, { file, line }: Place, ids: string[] = []) {
    try {
      return await import(pathToFileURL(join(folder, `${entry}.mjs`)).href);
    } catch (error) {
      faults.push({
        file,
        line,
        message: `${subject} failed as it loaded: ${explainFailure(error)}`,
        modules: ids,
      });
    }
  }

  try {
    for (const file of output) {
      mkdirSync(dirname(join(folder, file.fileName)), { recursive: true });
      writeFileSync(join(folder, file.fileName), contentOf(file));
    }
    if (themeFile)
      theme = (await load(THEME_ENTRY, 'The theme module', { file: themeFile, line: 1 }))?.default;
    for (const { id, place, files } of modules)
      exports.set(id, await load(entryOf(id), "This page's code", files[0] ?? place, [id]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  if (faults.length > 0) throw new BundleError(faults);
  return { exports, theme };
}
