import { decodePath, splitHref } from '@lectern/theme/model';
import { headersIn } from './headerRules.ts';
import type { HostRules } from './HostRules.ts';
import { convertPattern, escapeRegExp, isPattern } from './pathPattern.ts';
import type { RedirectLine } from './redirectRules.ts';

export const NGINX_FILE = '_nginx.conf';

const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/**
 * The condition of an `if`. Patterns match the raw address, because a part of the decoded one could put a line break
 * in a header. A splat never starts with a slash, because `/:splat` could then lead to another host.
 */
function condition(path: string): string {
  const bare = path.replace(/\/$/, '');
  if (!isPattern(path)) return `$uri ~ ${quoted(`^${escapeRegExp(decodePath(bare))}/?$`)}`;
  const source = convertPattern(bare, {
    text: (text) => escapeRegExp(text.replace(/[^!-~]+/g, encodeURI)),
    variable: (name) =>
      name === 'splat' ? '[/\\\\]*(?<lectern_splat>[^?]*)' : `(?<lectern_${name}>[^/\\\\?]+)`,
  });
  return `$request_uri ~ ${quoted(`(?J)^${source}/?(\\?|$)`)}`;
}

function redirect({ from, to, status }: RedirectLine): string {
  const names = new Set(convertPattern(from, { text: () => ' ', variable: (name) => name }).split(' '));
  const { path, search, hash } = splitHref(
    to
      .replaceAll('$', '%24')
      .replace(/:([A-Za-z]\w*)/g, (text, name: string) => (names.has(name) ? `\${lectern_${name}}` : text)),
  );
  const query = search ? `${search}$lectern_more_args` : '$is_args$args';
  return `if (${condition(from)}) { return ${status} ${quoted(path + query + hash)}; }`;
}

/** `add_header` in a block would drop those of the server, so each header is a variable. An empty one is not sent. */
function headerLines({ headers }: HostRules): string[] {
  const variables = new Map([
    ['cache-control', { key: 'Cache-Control', name: '$lectern_header_0', start: 'no-cache' }],
  ]);
  const settings = [...headers].flatMap(([path, block]) =>
    (path.startsWith('/') ? headersIn(block) : []).map(({ key, value }) => {
      const variable = variables.get(key.toLowerCase()) ?? {
        key,
        name: `$lectern_header_${variables.size}`,
        start: '',
      };
      variables.set(key.toLowerCase(), variable);
      return `if (${condition(path)}) { set ${variable.name} ${quoted(value.replaceAll('$', '%24'))}; }`;
    }),
  );
  return [
    ...[...variables.values()].flatMap(({ key, name, start }) => [
      `set ${name} ${quoted(start)};`,
      // A missing file must not be cached for a year.
      `add_header ${key} ${name}${key === 'Cache-Control' ? '' : ' always'};`,
    ]),
    ...settings,
  ];
}

/** Directives to include in a `server` block whose `root` leads to the output. */
export function nginxConfig(rules: HostRules): string {
  const [top = '/'] = rules.bases.map(decodePath);
  const locations = rules.bases
    .map(decodePath)
    .map((base) =>
      [
        `location ${quoted(base)} {`,
        '  try_files $uri $uri.html ${uri}index.html $uri/ =404;',
        `  error_page 404 ${quoted(`${base}404.html`)};`,
        '  location ~ \\.md$ { types { } default_type "text/markdown; charset=utf-8"; }',
        '}',
      ].join('\n'),
    );
  return `${[
    '# Written by Lectern. Include it in a server block, and reload nginx after each build.',
    'absolute_redirect off;',
    'charset utf-8;',
    'set $lectern_more_args "";',
    'if ($args) { set $lectern_more_args "&$args"; }',
    ...headerLines(rules),
    ...rules.redirects.filter(({ status }) => status).map(redirect),
    `location = ${quoted(top + NGINX_FILE)} { return 404; }`,
    ...locations,
  ].join('\n')}\n`;
}
