import { METHODS, type Operation } from './apisOf.ts';

const segmentsOf = (path: string) =>
  path
    .replace(/^https?:\/\/[^/]*|\?.*/g, '')
    .split('/')
    .filter(Boolean);
const isParameter = (segment: string) => /^\{.*\}$|^:/.test(segment);

/** How well a typed path fits an operation's, or 0. It may have values for parameters, and the server's path before it. */
function fit(typed: string[], path: string): number {
  const own = segmentsOf(path);
  const extra = typed.length - own.length;
  if (extra < 0 || (extra > 0 && isParameter(own[0] ?? ':'))) return 0;
  const end = typed.slice(extra);
  if (!own.every((segment, at) => segment === end[at] || isParameter(segment))) return 0;
  const exact = own.filter((segment, at) => segment === end[at]).length;
  return 1 + own.length + exact / (own.length + 1);
}

/** The operations that an operationId, a method and path, a path or a summary names. */
export function matchOperations(all: Operation[], wanted: string): Operation[] {
  const [first = '', ...rest] = wanted.split(/\s+/);
  const typed = first.toUpperCase();
  const isMethod = METHODS.includes(first.toLowerCase()) || all.some((one) => one.method === typed);
  const method = rest.length > 0 && isMethod ? typed : undefined;
  const path = method ? rest.join(' ') : wanted;
  const withMethod = all.filter((one) => !method || one.method === method);
  const fits = withMethod.map((one) => (path.includes('/') ? fit(segmentsOf(path), one.path) : 0));
  const best = fits.reduce((most, one) => Math.max(most, one), 1);
  const lower = wanted.toLowerCase();
  const tries = [
    all.filter(({ id }) => id === wanted),
    withMethod.filter((one) => one.path === path),
    all.filter(({ id, summary }) => id?.toLowerCase() === lower || summary?.toLowerCase() === lower),
    withMethod.filter((_, at) => fits[at] === best),
  ];
  return tries.find((found) => found.length > 0) ?? [];
}

/** Those that share the most words with what was asked for. */
export function nearOperations(all: Operation[], wanted: string, limit: number): Operation[] {
  const words =
    wanted
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return all
    .map((operation) => {
      const text = [operation.method, operation.path, operation.id, operation.summary]
        .join(' ')
        .toLowerCase();
      return { operation, shared: words.filter((word) => text.includes(word)).length };
    })
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared || a.operation.path.length - b.operation.path.length)
    .slice(0, limit)
    .map(({ operation }) => operation);
}
