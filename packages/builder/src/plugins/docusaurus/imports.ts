import { join } from 'node:path';
import type { Place } from '@lectern/theme/model';
import {
  builtInComponents,
  InputError,
  isFile,
  isFolder,
  type ImportMeaning,
  type SiteHost,
} from '../../toolkit.ts';
import { MODULES, plainSpecifier, rawImportPath } from './modules.ts';

const isModule = (path: string) =>
  isFolder(path) || ['', '.js', '.jsx', '.ts', '.tsx'].some((extension) => isFile(path + extension));

/** What a page's import from Docusaurus, or through one of its loaders, stands for. */
export function meaningOfImport(written: string, place: Place, site: SiteHost): ImportMeaning | undefined {
  const raw = rawImportPath(written);
  if (raw !== undefined) return { specifier: `${raw}?raw` };
  const specifier = plainSpecifier(written);
  if (specifier === '@docusaurus/useBaseUrl') return { isUrlHelper: true };
  const component = /^(?:@theme\/(.+)|@docusaurus\/(Link|Head))$/.exec(specifier)?.slice(1).find(Boolean);
  if (component === undefined) return undefined;
  if (builtInComponents.has(component)) return { component };
  if (MODULES.has(specifier) || isModule(join(site.root, 'src/theme', component))) return undefined;
  const names = [...builtInComponents];
  const known = names.map((name) => `@theme/${name}`);
  const advice = site.suggest(written, known, `It has ${names.join(', ')}.`);
  throw new InputError({ ...place, message: `The theme has no component "${written}". ${advice}` });
}
