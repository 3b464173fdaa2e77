import { resolve } from 'node:path';
import {
  escapeMarkdown,
  isFile,
  isInside,
  runModule,
  withSlashes,
  type ConfigTools,
  type LecternPlugin,
} from '../../../toolkit.ts';
import { fieldsOf, itemsOf } from '../values.ts';
import type { Entries } from './readEntries.ts';

interface Api {
  route: string;
  description: string;
  /** Where `docusaurus gen-api-docs` has written a page for each operation. */
  generated?: string;
}

/** The builder does not depend on the API reference. It is imported as a config would import it. */
const IMPORT = `export { apiReference as default } from '@lectern/api-reference/plugin';`;

function apisOf({ name, options }: Entries['apis'][number], root: string): Api[] {
  if (name.endsWith('openapi-docs'))
    return Object.entries(fieldsOf(options.config)).map(([key, value]) => {
      const { specPath, outputDir } = fieldsOf(value);
      const generated = resolve(root, String(outputDir));
      return { route: `/api-reference/${key}/`, description: String(specPath), generated };
    });
  return (name === 'redocusaurus' ? itemsOf(options.specs) : [options])
    .map(fieldsOf)
    .flatMap(({ spec, route }) =>
      route ? { route: withSlashes(String(route)), description: String(spec) } : [],
    );
}

/** Generated pages need the old plugin's theme. Each keeps its URL and its place in the sidebar, and links to the reference. */
function generatedPages(apis: Api[]): LecternPlugin {
  return {
    name: 'docusaurus-openapi-docs',
    onSource({ file, text, frontMatter: { description } }) {
      const api = apis.find(({ generated }) => generated && isInside(generated, file));
      if (!api || !/\.(api|info|tag|schema)\.mdx$/.test(file)) return undefined;
      const [, method, path] = /method=\{"(\w+)"\}\s+path=\{"([^"`]+)"\}/.exec(text) ?? [];
      const parts = [
        method && `\`${method.toUpperCase()} ${path}\``,
        typeof description === 'string' && escapeMarkdown(description).replace(/(?<!\\)[{<]/g, '\\$&'),
        api.route && `[API reference](${api.route})`,
      ];
      return parts.filter(Boolean).join('\n\n');
    },
  };
}

/** Lectern's API reference for each description of `redocusaurus` or `docusaurus-plugin-openapi-docs`. */
export async function apiReferences(
  uses: Entries['apis'],
  file: string,
  tools: ConfigTools,
): Promise<LecternPlugin[]> {
  if (uses.length === 0) return [];
  const create = await runModule(IMPORT, file).catch(() => undefined);
  const plugins: LecternPlugin[] = [];
  const apis: Api[] = [];
  for (const use of uses) {
    const warn = (message: string) => tools.report({ ...use.place, kind: 'warning', message });
    const listed = apisOf(use, tools.root);
    if (listed.length === 0)
      warn(`"${use.name}" has no description with a route. Give each in "specs" a "spec" and a "route".`);
    for (const api of listed) {
      const isLocal = isFile(resolve(tools.root, api.description));
      const leftOut = `The API reference for "${api.description}" is left out.`;
      if (!isLocal) warn(`${leftOut} Save the description as one file in the site, and give its path.`);
      else if (typeof create !== 'function')
        warn(`${leftOut} Install @lectern/api-reference next to the builder.`);
      else plugins.push(create({ route: api.route, description: api.description }));
      apis.push(isLocal && create ? api : { ...api, route: '' });
    }
  }
  return [...plugins, generatedPages(apis)];
}
