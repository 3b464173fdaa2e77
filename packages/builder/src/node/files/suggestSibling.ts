import { basename, dirname } from 'node:path';
import { suggest } from '../model/suggest.ts';
import { namesIn } from './paths.ts';

/** For a path that leads to no file: the nearest name in the same folder, spelled as the page would write it. */
export function suggestSibling(written: string, path: string): string {
  const folder = written.slice(0, written.lastIndexOf('/') + 1);
  return suggest(
    folder + basename(path),
    namesIn(dirname(path)).map((name) => folder + name),
    'Check the path.',
  );
}
