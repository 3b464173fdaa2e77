import { runtimeFile } from '../runtimeFile.ts';
import { PARTS } from './parts.ts';

const runtime = (name: string) => JSON.stringify(runtimeFile(`swizzles/${name}`));

/** A module whose default export is the theme's overrides, made of the swizzled components in these files. */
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
  return [...imports, `export default { ${overrides.join(', ')} };`].join('\n');
}

/** `@theme-original/X` for a part of the theme. `alone` is the module to use where it is not in that part's place. */
export const originalSource = (name: string, alone: string) =>
  `import { original } from ${runtime('stack')}; import Alone from ${JSON.stringify(alone)}; export default /* @__PURE__ */ original("${name}", Alone);`;
