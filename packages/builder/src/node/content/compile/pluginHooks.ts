// The hooks that see a page or partial while it is compiled.
import type { Code, Root } from 'mdast';
import { observed } from '../../files/observations.ts';
import { callHook, callHookSync } from '../../hooks/callHook.ts';
import { checkChangedTree, refuseCopy } from '../../hooks/changesInPlace.ts';
import { checkedMeaning, checkedText, reportInto } from '../../hooks/results.ts';
import type { ImportMeaning, SourceFile } from '../../model/plugin.ts';
import { displayPath, type Place, type Problem } from '../../model/problem.ts';
import type { Site } from '../../model/site.ts';
import { codeOfFence } from '../code/includeFile.ts';
import type { Source } from '../readSource.ts';

const hookCallAt = ({ config }: Site, place: Place) => ({
  origin: config,
  place,
  get page() {
    return displayPath(place.file, config.root);
  },
});

const fileOf = ({ file, rawFrontMatter }: Source, problems: Problem[]): SourceFile => ({
  file,
  frontMatter: rawFrontMatter,
  report: reportInto(() => problems),
});

export async function runSourceHooks(source: Source, site: Site, problems: Problem[]): Promise<Source> {
  const call = hookCallAt(site, { file: source.file, line: 1 });
  let { body } = source;
  for (const plugin of site.config.plugins) {
    if (!plugin.onSource) continue;
    const file = { ...fileOf(source, problems), text: body };
    const text = await callHook({ ...call, plugin, hook: 'onSource' }, async () =>
      checkedText(await plugin.onSource?.(file, site.plugins.host)),
    );
    body = text ?? body;
  }
  return body === source.body ? source : { ...source, body };
}

export async function runCompileHooks(
  tree: Root,
  source: Source,
  site: Site,
  problems: Problem[],
): Promise<void> {
  const call = hookCallAt(site, { file: source.file, line: 1 });
  const codeOf = ({ value, lang, meta, position }: Code) =>
    codeOfFence(value, [lang, meta].join(' '), { file: source.file, line: position?.start.line ?? 1 }, site)
      .code;
  for (const plugin of site.config.plugins) {
    if (!plugin.onCompile) continue;
    await callHook({ ...call, plugin, hook: 'onCompile' }, async () => {
      refuseCopy(
        await plugin.onCompile?.(tree, { ...fileOf(source, problems), codeOf }, site.plugins.host),
        tree,
        'type',
        'tree',
      );
      checkChangedTree(tree);
    });
  }
}

export function meaningOfImport(specifier: string, place: Place, site: Site): ImportMeaning {
  for (const plugin of site.config.plugins) {
    const meaning =
      plugin.onImport &&
      callHookSync(
        { ...hookCallAt(site, place), plugin, hook: 'onImport' },
        () => plugin.onImport?.(specifier, place, site.plugins.host),
        checkedMeaning,
      );
    if (meaning) return observed('import', [specifier, place], meaning);
  }
  return observed('import', [specifier, place], {});
}
