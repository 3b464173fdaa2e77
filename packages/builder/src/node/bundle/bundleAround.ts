import { distinctProblems } from '../model/formatProblems.ts';
import type { PageModule } from '../model/page.ts';
import { displayPath, InputError, problemsOf, type Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { bundle, type Bundle } from './bundle.ts';
import { BundleError, type Fault } from './BundleError.ts';

const SHOWN = 5;

function listed(names: string[]): string {
  const more = names.length > SHOWN ? ` and ${(names.length - SHOWN).toLocaleString('en')} more` : '';
  return names.slice(0, SHOWN).join(', ') + more;
}

/** One problem for each cause, with its other places and the pages that it stops. */
function byCause(faults: Fault[], pages: ReadonlyMap<string, PageModule[]>, root: string): Problem[] {
  return [...new Set(faults.map(({ message }) => message))].flatMap((cause) => {
    const same = faults.filter(({ message }) => message === cause);
    const [first, ...others] = distinctProblems(same);
    const ids = new Set(same.flatMap(({ modules }) => modules));
    const routes = [...pages].flatMap(([route, own]) => (own.some(({ id }) => ids.has(id)) ? route : []));
    const lines = [
      cause,
      others.length > 0 &&
        `Also in ${listed(others.map(({ file, line }) => `${displayPath(file, root)}:${line}`))}.`,
      same.some(({ isInShell }) => isInShell)
        ? 'It affects every page.'
        : routes.length > 0 && `It affects ${listed(routes.sort())}.`,
    ];
    return first ? { file: first.file, line: first.line, message: lines.filter(Boolean).join('\n  ') } : [];
  });
}

/** The site with only the code and styles that the theme brings. */
const withPlainShell = (site: Site): Site => ({
  ...site,
  config: { ...site.config, customCss: [], theme: undefined },
  data: { ...site.data, navbar: undefined },
  plugins: { ...site.plugins, styles: [], scripts: [] },
});

export interface PartBundle extends Bundle {
  /** The faults in what every page needs. If there is one, the shell has none of the site's own code and styles. */
  shellProblems: Problem[];
}

/**
 * Bundles all that can be bundled, so that a fault in one place hides no other and stops no other page. The result
 * lacks the modules that failed. `pages` has the modules of each route.
 */
export async function bundleAround(
  site: Site,
  pages: ReadonlyMap<string, PageModule[]>,
  problems: Problem[],
): Promise<PartBundle> {
  const modules = new Map([...pages.values()].flat().map((module) => [module.id, module]));
  const faults: Fault[] = [];
  for (let bundledSite = site; ;) {
    try {
      const bundled = await bundle(bundledSite, [...modules.values()], problems);
      problems.push(...byCause(faults, pages, site.config.root));
      const inShell = faults.filter(({ isInShell }) => isInShell);
      return { ...bundled, shellProblems: byCause(inShell, pages, site.config.root) };
    } catch (error) {
      const found = error instanceof BundleError ? error.faults : [];
      faults.push(...found);
      const before = modules.size;
      for (const id of found.flatMap((fault) => fault.modules)) modules.delete(id);
      if (bundledSite === site && found.some(({ isInShell }) => isInShell))
        bundledSite = withPlainShell(site);
      else if (modules.size === before)
        throw new InputError([
          ...byCause(faults, pages, site.config.root),
          ...(found.length > 0 ? [] : problemsOf(error)),
        ]);
    }
  }
}
