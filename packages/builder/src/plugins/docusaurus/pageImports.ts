import { join } from 'node:path';
import type { Place } from '@lectern/theme/model';
import { builtInComponents, InputError, readText, type ImportMeaning, type SiteHost } from '../../toolkit.ts';
import { unsupportedMessage, alternativeTo } from './alternatives.ts';
import { moduleFile } from './moduleFile.ts';
import { MODULES, plainSpecifier, rawImportPath } from './modules.ts';
import { themeFolder } from './paths.ts';
import type { Swizzles } from './swizzles/findSwizzles.ts';
import { THEME_NAME } from './swizzles/themeName.ts';

/** Refuses names that a module does not have. The bundler would find them too, but could not give the page's line. */
function checkNames(written: string, place: Place): void {
  const exports = MODULES.get(plainSpecifier(written));
  if (!exports || 'default' in exports) return;
  const fromLine = readText(place.file)
    .split('\n')
    .slice(place.line - 1)
    .join('\n');
  const [, list = '', module] = /^\s*import\s*\{([^}]*)\}\s*from\s*['"]([^'"]+)/.exec(fromLine) ?? [];
  const names = module === written ? (list.match(/(?<=^\s*|,\s*)\w+/g) ?? []) : [];
  const missing = names.filter((name) => !(name in exports));
  if (missing.length > 0)
    throw new InputError(missing.map((name) => ({ ...place, message: unsupportedMessage(name, written) })));
}

/** What a page's import from Docusaurus, or through one of its loaders, stands for. */
export function meaningOfImport(
  written: string,
  place: Place,
  site: SiteHost,
  swizzles?: Swizzles,
): ImportMeaning | undefined {
  const raw = rawImportPath(written);
  if (raw !== undefined) return { specifier: `${raw}?raw` };
  const specifier = plainSpecifier(written);
  if (specifier === '@docusaurus/useBaseUrl') return { isUrlHelper: true };
  checkNames(written, place);
  const component = /^(?:@theme\/(.+)|@docusaurus\/(Link|Head))$/.exec(specifier)?.slice(1).find(Boolean);
  if (component === undefined) return undefined;
  // Leave the import of a site's wrapper to the bundler, unless the theme applies that wrapper as an override.
  if (swizzles?.imported.has(component) && !swizzles.placed.has(component) && written === specifier)
    return undefined;
  if (builtInComponents.has(component)) return { component };
  const folders = swizzles?.folders ?? [themeFolder(site.root)];
  if (MODULES.has(specifier) || folders.some((folder) => moduleFile(join(folder, component))))
    return undefined;
  const known = [...builtInComponents].map((name) => `@theme/${name}`);
  const advice = THEME_NAME.test(component)
    ? alternativeTo(specifier)
    : site.suggest(written, known, alternativeTo(specifier));
  throw new InputError({ ...place, message: `The theme has no component "${written}". ${advice}` });
}
