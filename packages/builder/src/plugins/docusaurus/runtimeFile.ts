import { fileURLToPath } from 'node:url';
import { moduleFile } from './moduleFile.ts';

/** A file in `runtime/`, by its path with no extension, as the source and the built package have different ones. */
export function runtimeFile(name: string): string {
  const path = fileURLToPath(new URL(`runtime/${name}`, import.meta.url));
  return moduleFile(path) ?? path;
}
