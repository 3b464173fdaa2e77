import { dirname, join, resolve } from 'node:path';
import { isFolder, namesIn, type SiteHost } from '../../../toolkit.ts';
import { knownAlternative } from '../alternatives.ts';
import { SCRIPT_FILE } from '../importsOf.ts';
import { moduleFile } from '../moduleFile.ts';
import { themeFolder } from '../paths.ts';
import { Needs } from './Needs.ts';
import { IMPORTED, NAVBAR_TYPES, PARTS, REPLACEABLE } from './parts.ts';
import { THEME_NAME } from './themeName.ts';

export interface Swizzles {
  /** Where `@theme/` leads: `src/theme`, and then the folders of the site's themes. */
  folders: string[];
  /** The files that take the place of a part of the theme, by their names in Docusaurus. */
  placed: Map<string, string>;
  /** The files that an import of `@theme/X` gives, in place of the theme's own component. */
  imported: Map<string, string>;
}

function scriptsIn(folder: string, prefix = ''): [name: string, file: string][] {
  return namesIn(folder).flatMap((entry): [string, string][] => {
    const path = join(folder, entry);
    if (isFolder(path)) return scriptsIn(path, `${prefix}${entry}/`);
    const name = (prefix + entry.replace(SCRIPT_FILE, '')).replace(/\/index$/, '');
    return SCRIPT_FILE.test(entry) && !/\.(d|test|spec)$/.test(name) ? [[name, path]] : [];
  });
}

/** The components in a folder that have the name of one of Docusaurus's, without the files that are parts of others. */
function componentsIn(folder: string, needs: Needs) {
  const scripts = scriptsIn(folder).filter(([name]) => THEME_NAME.test(name) && !/(^|\/)[^A-Z]/.test(name));
  const helpers = new Set(
    scripts.flatMap(([, file]) =>
      needs
        .importsOf(file)
        .filter(({ specifier }) => specifier.startsWith('.'))
        .map(({ specifier }) => moduleFile(resolve(dirname(file), specifier))),
    ),
  );
  const isHelper = (name: string, file: string) =>
    name.startsWith('MDXComponents')
      ? !/^MDXComponents\/(A|Code|Details|Heading|Img|Li|Pre|Ul)$/.test(name)
      : helpers.has(file) && !PARTS.has(name);
  return scripts.filter(([name, file]) => !isHelper(name, file)).sort(([a], [b]) => a.localeCompare(b, 'en'));
}

/** Why a component cannot be used, and what to do about it. */
function obstacleTo(name: string, file: string, needs: Needs): string | undefined {
  if (name === NAVBAR_TYPES) {
    const { missing } = needs.of(file);
    return missing && `it needs ${missing}. Render each item with plain elements and "@docusaurus/Link".`;
  }
  if (!PARTS.has(name) && !IMPORTED.has(name))
    return `Lectern's theme has no such part. ${knownAlternative(name) ?? 'Change the look in your custom CSS, or wrap a part around it, such as "@theme-original/Layout".'}`;
  const { wraps, missing, themePackage } = needs.of(file);
  const wrapIt = `Make it a wrapper around "@theme-original/${name}".`;
  if (wraps.has(name))
    return (
      missing &&
      `it needs ${missing}. Lectern shows its own component until the wrapper no longer needs that.`
    );
  if (!REPLACEABLE.has(name))
    return `it is a copy of Docusaurus's component, which does not fit Lectern's theme. ${wrapIt}`;
  if (missing) return `it needs ${missing}. ${wrapIt}`;
  return themePackage && name !== 'Root'
    ? `it needs "${themePackage}", which builds on Docusaurus's theme. ${wrapIt}`
    : undefined;
}

/** Decides which of a site's swizzled components are used, and gives one notice for each folder of the others. */
export function findSwizzles(site: SiteHost, themePaths: string[]): Swizzles {
  const own = themeFolder(site.root);
  const folders = [own, ...themePaths.toReversed()];
  const needs = new Needs(site.root, folders);
  const swizzles: Swizzles = { folders, placed: new Map(), imported: new Map() };
  const leftOut = new Map<string, { name: string; file: string; obstacle: string }[]>();
  for (const [name, file] of componentsIn(own, needs)) {
    const obstacle = obstacleTo(name, file, needs);
    const group = name.replace(/\/.*/, '');
    if (obstacle) leftOut.set(group, [...(leftOut.get(group) ?? []), { name, file, obstacle }]);
    if (!obstacle && (PARTS.has(name) || name === NAVBAR_TYPES)) swizzles.placed.set(name, file);
    if (!obstacle && IMPORTED.has(name)) swizzles.imported.set(name, file);
  }

  for (const [first, ...others] of leftOut.values()) {
    if (!first) continue;
    const also = others.length > 0 ? ` Also left out: ${others.map(({ name }) => name).join(', ')}.` : '';
    const message = `The swizzled "${first.name}" is left out: ${first.obstacle}${also}`;
    site.report({ file: first.file, line: 1, kind: 'warning', message });
  }
  for (const folder of themePaths) {
    const names = scriptsIn(folder)
      .map(([name]) => name)
      .filter((name) => PARTS.has(name));
    if (names.length === 0) continue;
    const message = `This theme replaces ${names.join(', ')}, but Lectern keeps its own components. To use one, wrap "@theme-original/${names[0]}" in src/theme with what it adds.`;
    site.report({ file: folder, line: 1, kind: 'warning', message });
  }
  return swizzles;
}
