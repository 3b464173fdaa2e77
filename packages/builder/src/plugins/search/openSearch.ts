import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SearchEngine } from '@lectern/theme/model';
import { createLocalSearch } from '../../search/localSearch.ts';

/** Searches a build's output folder from Node, with the code that its readers run. */
export const openSearch = (folder: string): SearchEngine =>
  createLocalSearch((path) => readFile(join(folder, path), 'utf8'));
