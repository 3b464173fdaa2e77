import { usePage } from '@lectern/theme';

export const DEFAULT_PLUGIN_ID = 'default';

export interface DataOptions {
  failfast?: boolean;
}

export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}

export const found = <Value>(value: Value | undefined, what: string, options?: DataOptions) =>
  options?.failfast ? required(value, what) : value;

/** Which of Docusaurus's plugins would have made the page on screen. */
export function useRouteContext() {
  const page = usePage();
  if (page?.kind !== 'doc') return { plugin: { name: 'native', id: DEFAULT_PLUGIN_ID } };
  const isPost = page.hasOwnLayout && page.breadcrumbs.length > 0;
  const kind = page.docs ? 'docs' : isPost ? 'blog' : 'pages';
  return { plugin: { name: `docusaurus-plugin-content-${kind}`, id: page.docs?.area ?? DEFAULT_PLUGIN_ID } };
}
