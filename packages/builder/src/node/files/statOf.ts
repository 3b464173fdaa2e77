// Not in paths.ts, which the public types import: a site's type check must work without Node's types.
import { statSync, type Stats } from 'node:fs';

/** Undefined if the path does not exist, or cannot be read. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
