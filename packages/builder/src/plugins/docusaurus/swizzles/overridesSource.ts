import { runtimeFile } from '../runtimeFile.ts';
import { NAVBAR_TYPES, PARTS } from './parts.ts';

const runtime = (name: string) => JSON.stringify(runtimeFile(`swizzles/${name}`));

/** A module whose default export is the site's theme, made of the swizzled components in these files. */
export function overridesSource(placed: ReadonlyMap<string, string>): string {
  const imports = [
    `import { stack } from ${runtime('stack')};`,
    `import * as places from ${runtime('places')};`,
  ];
  const layers = new Map<string, string[]>();
  for (const [name, places] of PARTS) {
    const file = placed.get(name);
    if (file === undefined) continue;
    const local = `Swizzled${imports.length}`;
    imports.push(`import ${local} from ${JSON.stringify(file)};`);
    for (const [override, place] of Object.entries(places))
      layers.set(override, [
        ...(layers.get(override) ?? []),
        `["${name}", ${place.replace(/\w+/g, 'places.$&')}, ${local}]`,
      ]);
  }
  const overrides = [...layers].map(([override, list]) => `${override}: stack([${list.join(', ')}])`);
  const typesFile = placed.get(NAVBAR_TYPES);
  if (typesFile)
    imports.push(
      `import { navbarItemTypes } from ${runtime('navbarItems')}; import types from ${JSON.stringify(typesFile)};`,
    );
  const types = typesFile ? 'navbarItemTypes(types)' : 'undefined';
  return [
    ...imports,
    `export default { overrides: { ${overrides.join(', ')} }, navbarItemTypes: ${types} };`,
  ].join('\n');
}

/** `@theme-original/X` for a part of the theme. `alone` is the module to use where it is not in that part's place. */
export const originalSource = (name: string, alone: string) =>
  `import { original } from ${runtime('stack')}; import Alone from ${JSON.stringify(alone)}; export default /* @__PURE__ */ original("${name}", Alone);`;

/** What draws the tags that these keys of the site's `MDXComponents` replace. */
export const ownTagsSource = (keys: string[]) =>
  `import { ownTags } from ${runtime('ownTags')}; import all from '@site/src/theme/MDXComponents'; export default ownTags(all, ${JSON.stringify(keys)});`;
