import { encodePath } from '@lectern/theme/model';

/** The link to a route or a published file. */
export function urlOf(path: string, base: string): string {
  return base + encodePath(path.slice(1));
}
