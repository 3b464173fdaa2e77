import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'vite';

export const parse = (file) => parseSync(file, readFileSync(file, 'utf8'));

/** Whether the doc comment right above a statement has the tag `@internal`. */
function isMarkedInternal(statement, comments, source) {
  const comment = comments.findLast(({ end }) => end <= statement.start);
  if (!comment || source.slice(comment.end, statement.start).trim() !== '') return false;
  return comment.type === 'Block' && /^\*[^]*@internal\b/.test(comment.value);
}

/** The values and types that a source file exports, each with the file that declares it. */
export function exportsOf(file) {
  const source = readFileSync(file, 'utf8');
  const { module, comments } = parseSync(file, source);
  const entries = module.staticExports.flatMap((statement) =>
    statement.entries.map((entry) => [entry, isMarkedInternal(statement, comments, source)]),
  );
  return entries.flatMap(([{ exportName, importName, moduleRequest, isType }, isInternal]) => {
    if (!moduleRequest?.value.startsWith('.')) return [{ name: exportName.name, file, isType, isInternal }];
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
