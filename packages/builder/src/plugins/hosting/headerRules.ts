/** The lines of `_headers`, such as `Name: value`, by the path or pattern that they are under. */
export type HeaderRules = Map<string, string[]>;

export const nameOf = (line: string) => line.replace(/^!\s*/, '').split(':')[0]?.trim().toLowerCase() ?? '';

/** Blocks for one path become one, since Cloudflare keeps only the last. */
export function readHeaderRules(text: string): HeaderRules {
  const rules: HeaderRules = new Map();
  let block: string[] = [];
  for (const line of text.split('\n').map((one) => one.trim())) {
    if (/^(\/|https?:\/\/)/.test(line)) rules.set(line, (block = rules.get(line) ?? []));
    else if (line !== '' && !line.startsWith('#')) block.push(line);
  }
  return rules;
}

/** Adds a header, unless the path has a line about it already. */
export function addHeader(rules: HeaderRules, path: string, line: string): void {
  const block = rules.get(path) ?? [];
  if (!block.some((other) => nameOf(other) === nameOf(line))) rules.set(path, [...block, line]);
}

/** A block's names and values. The values of a repeated name are joined, as hosts do. */
export function headersIn(block: string[]): { key: string; value: string }[] {
  const headers = new Map<string, { key: string; value: string }>();
  for (const line of block) {
    const [, key, value = ''] = /^([\w-]+)\s*:\s*(.*)$/.exec(line) ?? [];
    const earlier = headers.get(nameOf(line));
    if (key) headers.set(nameOf(line), { key, value: earlier ? `${earlier.value}, ${value}` : value });
  }
  return [...headers.values()];
}

export const headersText = (rules: HeaderRules) =>
  [...rules].map(([path, block]) => [path, ...block].join('\n  ') + '\n').join('');
