/** The keys of a path item that are operations. */
export const methods = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options', 'trace'] as const;

const TONES = new Map([
  ['GET', 'success'],
  ['POST', 'accent'],
  ['PUT', 'warning'],
  ['PATCH', 'special'],
  ['DELETE', 'danger'],
] as const);

export function methodTone(method: string) {
  return [...TONES].find(([name]) => name === method.toUpperCase())?.[1] ?? 'neutral';
}
