import { compilePage } from '../content/compile/compilePage.ts';
import { readSource } from '../content/readSource.ts';
import { isInside } from '../files/paths.ts';
import { Linker } from '../links/linker.ts';
import type { PageModule } from '../model/page.ts';
import type { Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { categoryCards } from '../routes/categoryCards.ts';

/** A Markdown file as a JavaScript module, for code that imports one. The modules that it needs are added to `modules`. */
export async function markdownModule(
  file: string,
  site: Site,
  modules: Map<string, PageModule>,
  problems: Problem[],
): Promise<string> {
  const { config, locale, variables, targets } = site;
  const source = readSource(file, variables);
  const area = locale.areas.find(({ folder }) => isInside(folder, file));
  const links = new Linker(targets, problems, {
    route: area?.route ?? '/',
    folder: area?.folder ?? config.root,
  });
  const compiled = await compilePage(source, {
    site,
    links,
    problems,
    categoryCards: () => categoryCards([]),
    isModule: true,
  });
  for (const module of compiled.modules) modules.set(module.id, module);
  const [scope] = compiled.content;
  if (typeof scope !== 'object' || !('module' in scope)) return 'export default () => null;';

  const ids = compiled.modules.map(({ id }) => id);
  return [
    `import { createElement } from 'react';`,
    `import { Content } from '@lectern/theme';`,
    ...ids.map((id) => `import * as module_${id} from 'lectern:page/${id}';`),
    `export * from 'lectern:page/${scope.module}';`,
    `export const frontMatter = ${JSON.stringify(source.rawFrontMatter)};`,
    `const scope = ${JSON.stringify(scope)};`,
    `const modules = { ${ids.map((id) => `"${id}": module_${id}`).join(', ')} };`,
    'export default (props) => createElement(Content, { nodes: [{ ...scope, props }], modules });',
  ].join('\n');
}
