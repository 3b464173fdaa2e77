/** A path as the sandbox compares it: with no parameter names, format suffix or slash at the end. */
export const keyOfPath = (path: string) =>
  path
    .replace(/\.(json|\{format\})(?=\/|$)/gi, '')
    .replace(/\{[^{}]*\}/g, '{}')
    .replace(/\/+$/, '');

export const parentKey = (key: string) => key.replace(/\/[^/]*$/, '');

export const lastSegment = (key: string) => key.replace(/.*\//, '');

export const countParameters = (key: string) => key.split('{}').length - 1;

/** The last segment that is no parameter. */
export const lastWord = (key: string) => key.split('/').findLast((segment) => !segment.includes('{')) ?? '';

export interface PathParameter {
  name: string;
  /** The key of the path before it. If that is a collection, the parameter is an id in it. */
  after: string;
}

export function pathParameters(path: string): PathParameter[] {
  return [...path.replace(/\.\{format\}/gi, '').matchAll(/\{([^{}]*)\}/g)].map((match) => ({
    name: match[1] ?? '',
    after: keyOfPath(match.input.slice(0, match.index)),
  }));
}
