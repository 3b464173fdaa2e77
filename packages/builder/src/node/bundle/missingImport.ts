import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { installAdvice } from '../files/installCommand.ts';
import { isFile } from '../files/paths.ts';
import { suggestSibling } from '../files/suggestSibling.ts';
import { findLine } from '../model/lines.ts';
import type { Place } from '../model/problem.ts';
import { unknownIconAdvice } from './suppliedLibraries.ts';
import type { ModuleProblem } from './toProblems.ts';

/** The problem of an import that leads nowhere. `path` is where it was looked for, unless it names a package. */
export function missingImport(
  importer: string,
  written: string,
  adviceFor: (specifier: string) => string | undefined,
  { place, path }: { place?: Place; path?: string } = {},
): ModuleProblem {
  const { file, line } = place ?? {
    file: importer,
    line: isFile(importer) ? findLine(readFileSync(importer, 'utf8'), [written]) : 1,
  };
  const local = path ?? (written.startsWith('.') ? resolve(dirname(file), written) : undefined);
  const advice = local
    ? suggestSibling(written, local)
    : (adviceFor(written) ?? unknownIconAdvice(written) ?? installAdvice(written, file) ?? 'Check the name.');
  return {
    id: importer,
    file,
    line,
    message: `"${written}" cannot be imported: it does not exist. ${advice}`,
  };
}
