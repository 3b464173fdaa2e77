import { headersIn } from './headerRules.ts';
import type { HostRules } from './HostRules.ts';
import { convertPattern } from './pathPattern.ts';

/** A path in the syntax of `path-to-regexp`, which also matches with the other choice of a last slash. */
function sourceOf(path: string): string {
  const source = convertPattern(path.replace(/\/$/, ''), {
    text: (text) => text.replace(/[^!-~]+/g, encodeURI).replace(/[()+:?\\{}]/g, '\\$&'),
    variable: (name) => (name === 'splat' ? ':splat(.*)' : `:${name}`),
  });
  return source === '' ? '/' : path.endsWith('*') ? source : `${source}{/}?`;
}

/** `vercel.json`, for an output folder that is deployed as it is. */
export function vercelConfig({ redirects, headers }: HostRules): string {
  const config = {
    redirects: redirects
      .filter(({ status }) => status)
      .map(({ from, to, status }) => ({ source: sourceOf(from), destination: to, statusCode: status })),
    headers: [...headers]
      .filter(([path]) => path.startsWith('/'))
      .map(([path, block]) => ({ source: sourceOf(path), headers: headersIn(block) }))
      .filter((rule) => rule.headers.length > 0),
  };
  return `${JSON.stringify(config, undefined, 2)}\n`;
}
