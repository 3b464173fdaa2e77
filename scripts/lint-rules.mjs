// The linter's rule for the order of the builder's folders. `import/no-cycle` covers the files within one.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../packages/builder/src', import.meta.url));
/** Each imports only those before it. */
const CORE =
  'model files optional hooks config links content cache routes bundle render output serve check init cli'.split(
    ' ',
  );
/** What a plugin may import from outside its own folder. */
const OPEN_TO_PLUGINS = /^(toolkit\.ts|client\/index\.ts|plugins\/index\.ts)$/;
/** Code that several plugins own together, by its folder: the search engine, and what `Request` handlers share. */
const OWNERS = { search: ['search', 'ask', 'mcp'], endpoint: ['ask', 'mcp'] };
const LIST_OF_PLUGINS = 'node/cli/defaultPlugins.ts';

/** Why one file of the builder may not import another, by their paths from `src/`. */
export function importFault(from, to) {
  const [[top, folder], [targetTop, targetFolder]] = [from.split('/'), to.split('/')];
  if (top === 'plugins' && from !== 'plugins/index.ts') {
    const isOwn = OWNERS[targetTop]?.includes(folder) ?? (targetTop === 'plugins' && targetFolder === folder);
    return isOwn || OPEN_TO_PLUGINS.test(to)
      ? undefined
      : 'A plugin imports only public entries, such as toolkit.ts.';
  }
  if (top === 'client' || top === 'search')
    return targetTop === top ? undefined : `${top}/ runs in the browser, and imports no other folder.`;
  if (top === 'endpoint')
    return targetTop === top ? undefined : 'endpoint/ runs outside Node too, and imports no other folder.';
  if (top !== 'node') return undefined;
  if (!CORE.includes(folder)) return `Give node/${folder} a place in the order in scripts/lint-rules.mjs.`;
  if (targetTop === 'client' || (targetTop === 'plugins' && from === LIST_OF_PLUGINS)) return undefined;
  if (targetTop !== 'node') return `The core imports no plugin and no entry, except in ${LIST_OF_PLUGINS}.`;
  return CORE.indexOf(targetFolder) > CORE.indexOf(folder)
    ? `node/${folder} comes before node/${targetFolder}, so it may not import from there. The order is ${CORE.join(', ')}.`
    : undefined;
}

const fromSource = (file) => relative(SOURCE, file).replaceAll(sep, '/');

const folderOrder = {
  create(context) {
    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = resolve(dirname(context.filename), source.value);
      const message = importFault(fromSource(context.filename), fromSource(target));
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'lectern' }, rules: { 'folder-order': folderOrder } };
