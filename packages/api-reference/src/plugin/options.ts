import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pluralFault } from '@lectern/theme/languages';
import type { PluginHost } from '@lectern/theme/model';
import { defaultChangeLabels, type ChangeLabels } from '../model/changes/labels.ts';
import { isObject } from '../model/json.ts';
import { defaultApiLabels, type ApiLabels } from '../model/labels.ts';
import type { SandboxMode, Server } from '../model/views.ts';
import { SAMPLE_LANGUAGES, type SampleLanguage } from '../model/samples/snippets.ts';
import { defaultTryItLabels, type TryItLabels } from '../sandbox/labels.ts';

export interface ApiReferenceOptions {
  /** Where the API's front page is served, such as `/api/apps/`. Guides name the API by its last segment. */
  route: string;
  /** The OpenAPI or Swagger file, from the site's folder. */
  description: string;
  /** A file that gives the title, the introduction, and the grouping and order of the resources. */
  layout?: string;
  /** Real servers that "Try it" offers beside the sandbox. */
  servers?: Server[];
  /** With `stateless`, the sandbox of "Try it" answers from the examples and remembers nothing. */
  sandbox?: SandboxMode;
  /** Gives each operation a page of its own: in every resource, or in those with these tags. A large resource always has them. */
  operationPages?: boolean | string[];
  /** The languages of the request samples, in order. The default is curl, Python and JavaScript. */
  languages?: SampleLanguage[];
  /** Earlier descriptions, newest first, for a page of what changed. `version` replaces a file's `info.version`. */
  changelog?: (string | { description: string; version?: string })[];
  /** Lets a `$ref` to a URL be fetched when the site is built. */
  remoteRefs?: boolean;
  /** Replacements for any of the reference's strings. */
  labels?: Partial<ApiLabels & TryItLabels & ChangeLabels>;
  /** By language tag, what differs in a locale. Its labels are added to the others. */
  locales?: Record<string, Partial<Pick<ApiReferenceOptions, (typeof LOCALE_KEYS)[number]>>>;
}

const LOCALE_KEYS = ['description', 'layout', 'labels'] as const;

const KEYS = [
  'route',
  'description',
  'layout',
  'servers',
  'sandbox',
  'operationPages',
  'languages',
  'changelog',
  'remoteRefs',
  'labels',
  'locales',
] satisfies (keyof ApiReferenceOptions)[];

const isServer = (server: Server | undefined) =>
  typeof server?.url === 'string' && /^(https?:\/\/|\/)/.test(server.url);

const isEarlierDescription = (entry: unknown) =>
  typeof entry === 'string' ||
  (isObject(entry) &&
    Object.entries(entry).every(
      ([key, value]) => ['description', 'version'].includes(key) && typeof value === 'string',
    ));

/** The options for the site's locale, with absolute paths. If any is wrong, this reports it and returns nothing. */
export function checkOptions(shared: ApiReferenceOptions, site: PluginHost): ApiReferenceOptions | undefined {
  const local = shared.locales?.[site.lang] ?? {};
  const options = {
    ...shared,
    ...local,
    labels: local.labels ? { ...shared.labels, ...local.labels } : shared.labels,
  };
  const { route, description, layout, servers = [], labels = {} } = options;
  const problems: [clue: string, message: string][] = [];
  for (const [given, known, subject] of [
    [shared, KEYS, 'option'],
    [shared.locales ?? {}, site.languages, 'locale'],
    [local, LOCALE_KEYS, 'locale option'],
    [labels, Object.keys({ ...defaultApiLabels, ...defaultTryItLabels, ...defaultChangeLabels }), 'label'],
  ] as const) {
    for (const key of Object.keys(given).filter((name) => !known.some((valid) => valid === name)))
      problems.push([
        key,
        `apiReference has no ${subject} "${key}". ${site.suggest(key, known, `The valid ones are ${known.join(', ')}.`)}`,
      ]);
  }
  for (const [key, label] of Object.entries<unknown>(labels)) {
    const problem = typeof label === 'string' ? pluralFault(label) : label !== undefined && 'must be text.';
    if (problem) problems.push([key, `The label "${key}" ${problem}`]);
  }
  if (typeof route !== 'string' || /[?#\\:]|(^|\/)\.\.?(\/|$)/.test(route))
    problems.push(['route', 'apiReference needs a "route": a plain path such as "/api/".']);
  if (![undefined, 'stateful', 'stateless'].includes(options.sandbox))
    problems.push(['sandbox', '"sandbox" must be "stateful" or "stateless".']);
  if (!Array.isArray(servers) || !servers.every(isServer))
    problems.push(['servers', '"servers" must be a list such as [{ url: "https://api.example.com" }].']);
  const { operationPages = false } = options;
  if (typeof operationPages !== 'boolean' && !Array.isArray(operationPages))
    problems.push(['operationPages', '"operationPages" must be true, or a list of tags such as ["orders"].']);
  const { languages = [], changelog = [] } = options;
  const choices = `The languages are ${SAMPLE_LANGUAGES.join(', ')}.`;
  if (!Array.isArray(languages)) problems.push(['languages', `"languages" must be a list. ${choices}`]);
  else
    for (const name of languages.map(String).filter((one) => !SAMPLE_LANGUAGES.includes(one)))
      problems.push([name, `There are no samples in "${name}". ${choices}`]);
  const isChangelog = Array.isArray(changelog) && changelog.every(isEarlierDescription);
  if (!isChangelog)
    problems.push([
      'changelog',
      '"changelog" must be a list such as ["./v2.yaml", { description: "./v1.yaml", version: "1.0" }].',
    ]);

  function fileOf(key: string, path: unknown): string {
    const file = typeof path === 'string' ? resolve(site.root, path) : '';
    if (file) site.watch(file);
    if (typeof path !== 'string')
      problems.push([key, `apiReference needs "${key}" to be the path of a file.`]);
    else if (!existsSync(file) || !statSync(file).isFile())
      problems.push([
        path,
        `"${key}" names "${path}", which is not a file. Give its path relative to the config file.`,
      ]);
    return file;
  }
  const files = {
    description: fileOf('description', description),
    layout: layout === undefined ? undefined : fileOf('layout', layout),
    changelog: (isChangelog ? changelog : [])
      .map((entry) => (typeof entry === 'string' ? { description: entry } : entry))
      .map((entry) => ({ ...entry, description: fileOf('changelog', entry.description) })),
  };

  for (const [clue, message] of problems) site.report({ ...site.placeInConfig('plugins', clue), message });
  return problems.length > 0 ? undefined : { ...options, ...files, route: `/${route}/`.replace(/\/+/g, '/') };
}
