import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'vite';

export const parse = (file) => parseSync(file, readFileSync(file, 'utf8'));

/** The values and types that a source file exports, each with the file that declares it. */
export function exportsOf(file) {
  const entries = parse(file).module.staticExports.flatMap((statement) => statement.entries);
  return entries.flatMap(({ exportName, importName, moduleRequest, isType }) => {
    if (!moduleRequest?.value.startsWith('.')) return [{ name: exportName.name, file, isType }];
    const inner = exportsOf(join(dirname(file), moduleRequest.value)).map((found) => ({
      ...found,
      isType: isType || found.isType,
    }));
    if (importName.kind === 'AllButDefault') return inner;
    return inner
      .filter(({ name }) => name === importName.name)
      .map((found) => ({ ...found, name: exportName.name }));
  });
}
