import { readdirSync } from 'node:fs';
import type { Place } from '@lectern/theme/model';
import type { HostRules } from './HostRules.ts';
import { patternsLast } from './redirectRules.ts';

export const HOSTS = ['cloudflare', 'github', 'netlify', 'nginx', 'vercel'] as const;
export type Host = (typeof HOSTS)[number];

type Limit = [count: number, most: number, what: string];

function cloudflareLimits({ redirects, headers }: HostRules, folder: string): Limit[] {
  const { first, last } = patternsLast(redirects);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const longest = Math.max(0, ...[...headers.values()].flat().map((line) => line.length));
  return [
    [first.length, 2000, 'redirects from single paths'],
    [last.length, 100, 'redirects with patterns'],
    [headers.size, 100, 'paths in _headers'],
    [longest, 2000, 'characters in a line of _headers'],
    [files.length, 20_000, 'files on its free plan'],
  ];
}

/** What the host would drop or refuse. With no host named, the limits are Cloudflare's, which are the strictest. */
export function hostWarnings(
  rules: HostRules,
  host: Host | undefined,
  folder: string,
): { message: string; place?: Place }[] {
  const name = host === 'vercel' ? 'Vercel' : host === 'nginx' ? 'nginx' : 'Cloudflare Pages';
  const limits: Limit[] =
    host === 'vercel'
      ? [[rules.redirects.length + rules.headers.size, 2048, 'rules for redirects and headers']]
      : (host ?? 'cloudflare') === 'cloudflare'
        ? cloudflareLimits(rules, folder)
        : [];
  const advice = host ? '' : ' If you use another host, name it as "host" in the config.';
  const unconverted =
    host === 'vercel' || host === 'nginx' ? rules.redirects.filter(({ status }) => !status) : [];
  return [
    ...limits
      .filter(([count, most]) => count > most)
      .map(([count, most, what]) => ({
        message: `${name} allows ${most.toLocaleString('en')} ${what}, and this site has ${count.toLocaleString('en')}.${advice}`,
      })),
    ...unconverted.map(({ place }) => ({
      place,
      message: `Only plain redirects are written for ${name}, so this rule is left out. Add it to the host's own settings.`,
    })),
  ];
}
