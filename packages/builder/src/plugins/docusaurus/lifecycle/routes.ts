import { isAbsolute, relative } from 'node:path';
import type { ContentNode } from '@lectern/theme/model';
import {
  contentHash,
  fieldOf,
  isInside,
  withSlashes,
  type PageDefinition,
  type SiteHost,
} from '../../../toolkit.ts';
import { fieldsOf, itemsOf } from '../values.ts';
import type { AddedRoute, SitePlugins } from './SitePlugins.ts';

/** A generated file goes by its name in `.docusaurus`, which is the same in every build. */
function specifierOf(path: string, { context }: SitePlugins): string {
  return isAbsolute(path) && isInside(context.generatedFilesDir, path)
    ? `@generated/${relative(context.generatedFilesDir, path).replaceAll('\\', '/')}`
    : path;
}

/** A module that shows a route's component with the route's `props` and `modules`. */
function routeModule({ config }: AddedRoute, plugins: SitePlugins): string {
  const imports: string[] = [];
  function expressionOf(value: unknown): string {
    const path = fieldOf(value, '__import') ? fieldOf(value, 'path') : value;
    if (typeof path === 'string') {
      const name = `module${imports.length}`;
      imports.push(`import * as ${name} from ${JSON.stringify(specifierOf(path, plugins))};`);
      return `valueOf(${name})`;
    }
    if (Array.isArray(value)) return `[${value.map(expressionOf).join(', ')}]`;
    const members = Object.entries(fieldsOf(value));
    return `{ ${members.map(([key, member]) => `${JSON.stringify(key)}: ${expressionOf(member)}`).join(', ')} }`;
  }
  const [component, modules] = [expressionOf(config.component), expressionOf(config.modules)];
  const { path, exact, customData, props } = config;
  return `${imports.join('\n')}
import { createElement } from 'react';
import { useLocation } from '@docusaurus/router';
const valueOf = (all) => typeof all.default === 'function' ? Object.assign(all.default, all) : all.default ?? all;
const Page = ${component};
const props = { ...${JSON.stringify({ route: { path, exact, customData }, ...fieldsOf(props) })}, ...${modules} };
export const PluginRoute = () => createElement(Page, { location: useLocation(), ...props });`;
}

/** Whether this is the content of a page that `addRoute` made. */
export const isPluginRoute = ([first]: ContentNode[]) =>
  typeof first === 'object' && 'body' in first && fieldOf(first.body[0], 'tag') === 'PluginRoute';

/** The pages for what `addRoute` was given. */
export function pagesOf(routes: AddedRoute[], plugins: SitePlugins, site: SiteHost): PageDefinition[] {
  const { baseUrl } = plugins.context;
  return routes.flatMap((added): PageDefinition[] => {
    const { plugin, config } = added;
    const { path, component } = config;
    const fault =
      typeof path !== 'string' || !component
        ? 'needs "path" and "component"'
        : /[:*]/.test(path)
          ? 'has a parameter, so no file can be made for it'
          : itemsOf(config.routes).length > 0 && 'has routes inside it';
    if (fault) {
      plugin.warn(`adds the route "${String(path)}", which ${fault}. It is left out`);
      return [];
    }
    const full = withSlashes(String(path));
    const route = full.startsWith(baseUrl) ? full.slice(baseUrl.length - 1) : full;
    const code = routeModule(added, plugins);
    const module = specifierOf(plugins.generate(`routes/${contentHash(code)}.js`, code), plugins);
    const page = { title: site.title, hideTitle: true, fullWidth: true, module };
    return [
      { route, place: plugin.entry.place, load: () => ({ ...page, content: [{ tag: 'PluginRoute' }] }) },
    ];
  });
}
