import { posix } from 'node:path';
import { createAnchors, normalizeRoute } from '@lectern/theme/model';
import kebabCase from 'es-toolkit/compat/kebabCase';

/** Gives the tags or the authors each a route of their own below `index`: their permalink, or else their name. */
export function routeNamer(index: string, fallback: string): (name: string, permalink?: string) => string {
  const unique = createAnchors([index.slice(0, -1)]);
  return (name, permalink) => {
    const path = permalink === undefined ? kebabCase(name) || fallback : posix.join('/', permalink);
    return `${unique(normalizeRoute(`${index}/${path}`).slice(0, -1))}/`;
  };
}
