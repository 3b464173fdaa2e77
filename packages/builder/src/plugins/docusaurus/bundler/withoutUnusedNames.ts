import { parseSync } from 'vite';

/** Blanks out unused imported names, which webpack accepts even if they do not exist. All offsets stay the same. */
export function withoutUnusedNames(code: string): string {
  const { module } = parseSync('code.jsx', code);
  let result = code;
  for (const { importName, localName } of module.staticImports.flatMap(({ entries }) => entries)) {
    const { start } = importName;
    if (importName.kind !== 'Name' || start === null) continue;
    const end = localName.end + (/^\s*,/.exec(code.slice(localName.end))?.[0].length ?? 0);
    if (!(code.slice(0, start) + code.slice(end)).includes(localName.value))
      result = result.slice(0, start) + code.slice(start, end).replace(/\S/g, ' ') + result.slice(end);
  }
  return result;
}
