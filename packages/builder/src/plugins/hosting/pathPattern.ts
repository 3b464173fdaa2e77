// Paths in `_redirects` and `_headers`, in which `*` stands for anything and `:name` for one segment.

const VARIABLE = /\*|:[A-Za-z]\w*/g;

export const isPattern = (path: string) => path.search(VARIABLE) !== -1;

/** Escapes `*` and `:`, which hosts would read as a pattern. */
export const plainPath = (path: string) => path.replace(/[*:]/g, (sign) => (sign === '*' ? '%2A' : '%3A'));

interface Syntax {
  text(text: string): string;
  /** `*` is named `splat`. */
  variable(name: string): string;
}

/** A pattern in another syntax. */
export function convertPattern(pattern: string, syntax: Syntax): string {
  const variables = pattern.match(VARIABLE) ?? [];
  return pattern
    .split(VARIABLE)
    .map((text, index) => {
      const variable = variables[index];
      return (
        syntax.text(text) + (variable ? syntax.variable(variable === '*' ? 'splat' : variable.slice(1)) : '')
      );
    })
    .join('');
}

export const escapeRegExp = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Whether a pattern covers a path, with or without its last slash. */
export function matcherOf(pattern: string): (path: string) => boolean {
  const source = convertPattern(pattern.replace(/\/$/, ''), {
    text: escapeRegExp,
    variable: (name) => (name === 'splat' ? '.*' : '[^/]+'),
  });
  const expression = new RegExp(`^${source}/?$`);
  return (path) => expression.test(path) || expression.test(`${path}/`);
}
