// The hooks that see a page or partial while it is compiled.
import type { Root } from 'mdast';
import { callHook, callHookSync } from '../../hooks/callHook.ts';
import type { ImportMeaning, SourceFile } from '../../model/plugin.ts';
import { displayPath, type Place, type Problem } from '../../model/problem.ts';
import type { Site } from '../../model/site.ts';
import type { Source } from '../readSource.ts';

const about = ({ config }: Site, place: Place) => ({
  origin: config,
  place,
  get page() {
    return displayPath(place.file, config.root);
  },
});

const fileOf = ({ file, rawFrontMatter }: Source, problems: Problem[]): SourceFile => ({
  file,
  frontMatter: rawFrontMatter,
  report: (problem) => void problems.push(problem),
});

export async function runSourceHooks(source: Source, site: Site, problems: Problem[]): Promise<Source> {
  const call = about(site, { file: source.file, line: 1 });
  let { body } = source;
  for (const plugin of site.config.plugins) {
    if (!plugin.onSource) continue;
    const file = { ...fileOf(source, problems), text: body };
    const text = await callHook({ ...call, plugin, hook: 'onSource' }, () =>
      plugin.onSource?.(file, site.plugins.host),
    );
    if (typeof text === 'string') body = text;
  }
  return body === source.body ? source : { ...source, body };
}

export async function runCompileHooks(
  tree: Root,
  source: Source,
  site: Site,
  problems: Problem[],
): Promise<void> {
  const call = about(site, { file: source.file, line: 1 });
  for (const plugin of site.config.plugins) {
    if (!plugin.onCompile) continue;
    await callHook({ ...call, plugin, hook: 'onCompile' }, () =>
      plugin.onCompile?.(tree, fileOf(source, problems), site.plugins.host),
    );
  }
}

export function meaningOfImport(specifier: string, place: Place, site: Site): ImportMeaning {
  for (const plugin of site.config.plugins) {
    const meaning =
      plugin.onImport &&
      callHookSync({ ...about(site, place), plugin, hook: 'onImport' }, () =>
        plugin.onImport?.(specifier, place, site.plugins.host),
      );
    if (meaning) return meaning;
  }
  return {};
}
