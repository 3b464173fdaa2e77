import type { Place } from '@lectern/theme/model';
import { isPattern, matcherOf } from './pathPattern.ts';

/** A line of `_redirects`. */
export interface RedirectLine {
  text: string;
  from: string;
  to: string;
  /** Left out where the line is more than a redirect, such as a rewrite or a rule with a condition. */
  status?: number;
  /** Of a rule that the site wrote. */
  place?: Place;
}

/** The rules of a site's own file. With no status, a redirect is temporary, as on Cloudflare. */
export function readRedirectLines(text: string, file: string): RedirectLine[] {
  return text.split('\n').flatMap((line, index) => {
    const rule = line.replace(/(^|\s)#.*/, '').trim();
    if (rule === '') return [];
    const [from = '', to = '', status = '302', ...conditions] = rule.split(/\s+/);
    const isPlain =
      /^\/[^?#]*$/.test(from) &&
      /^(\/|https?:)/.test(to) &&
      /^30[12378]!?$/.test(status) &&
      conditions.length === 0;
    const place = { file, line: index + 1 };
    return { text: rule, from, to, status: isPlain ? Number.parseInt(status) : undefined, place };
  });
}

/**
 * Cloudflare allows only 100 rules from the first pattern on. So a rule for one path moves ahead of the patterns,
 * unless one of those that came before it covers its path.
 */
export function patternsLast(rules: RedirectLine[]): { first: RedirectLine[]; last: RedirectLine[] } {
  const first: RedirectLine[] = [];
  const last: RedirectLine[] = [];
  const earlier: ((path: string) => boolean)[] = [];
  for (const rule of rules) {
    (isPattern(rule.from) || earlier.some((covers) => covers(rule.from)) ? last : first).push(rule);
    if (isPattern(rule.from)) earlier.push(matcherOf(rule.from));
  }
  return { first, last };
}
