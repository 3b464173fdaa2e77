import { useSite } from '@lectern/theme';
import { withBase } from '@lectern/theme/model';
import { useEffect } from 'react';
import { createHref, type To } from './history.ts';

export function Redirect({ to, push }: { to: To; push?: boolean }): null {
  const href = withBase(createHref(to), useSite().base);
  useEffect(() => location[push ? 'assign' : 'replace'](href), [href, push]);
  return null;
}

type Paths = string | string[];

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

function segmentPattern(segment: string): string {
  if (segment === '*') return '/.*';
  const [, name, count] = /^:(\w+)([?*+]?)$/.exec(segment) ?? [];
  if (!name) return `/${escaped(segment)}`;
  const part = `/(?<${name}>${count === '*' || count === '+' ? '.+?(?=/?$)' : '[^/]+'})`;
  return count === '?' || count === '*' ? `(?:${part})?` : part;
}

/** As in React Router 5, whose patterns differ from those of later versions. */
export function matchPath(
  pathname: string,
  given: Paths | { path?: Paths; exact?: boolean; sensitive?: boolean },
) {
  const options = typeof given === 'string' || Array.isArray(given) ? { path: given } : given;
  for (const path of [options.path ?? []].flat()) {
    const pattern = path.split('/').filter(Boolean).map(segmentPattern).join('');
    const match = new RegExp(`^${pattern}(?:/$|(?=/|$))`, options.sensitive ? '' : 'i').exec(pathname);
    if (!match) continue;
    const url = match[0] || '/';
    const isExact = url === pathname;
    if (isExact || !options.exact) return { path, url, isExact, params: { ...match.groups } };
  }
  return null;
}
