import { extname } from 'node:path';
import JSON5 from 'json5';
import { InputError, messageOf } from '../model/problem.ts';
import { installAdvice } from './installCommand.ts';
import { ownPackages } from './ownPackages.ts';
import { parseYaml } from './parseYaml.ts';
import { compilePlainModule } from './plainModule.ts';
import { readText } from './readText.ts';

/** A settings file's value, with the text that errors find their line in. */
export interface DataFile {
  file: string;
  source: string;
  value: unknown;
}

const TEXT_KEYS = new Set(['label', 'title', 'description', 'id', 'slug']);

/** Reads JSON (comments and trailing commas too) or YAML, or runs JavaScript or TypeScript for its default export. */
export async function loadDataFile(file: string): Promise<DataFile> {
  const source = readText(file);
  const extension = extname(file).toLowerCase();
  if (extension === '.json') return { file, source, value: parseJson(source, file) };
  if (extension === '.yml' || extension === '.yaml')
    return { file, source, value: parseYaml(source, file, TEXT_KEYS) };
  return { file, source, value: await runModule(source, file) };
}

function parseJson(source: string, file: string): unknown {
  try {
    return source.trim() === '' ? undefined : JSON5.parse(source);
  } catch (error) {
    const [, reason, line] = /^JSON5: (.*) at (\d+):\d+$/.exec(messageOf(error)) ?? [];
    throw new InputError({
      file,
      line: Number(line ?? 1),
      message: `This is not valid JSON: ${reason}. Check the commas, quotes and brackets.`,
    });
  }
}

/** `virtualModules` stands in for packages, by their names. */
export async function runModule(
  source: string,
  file: string,
  virtualModules = ownPackages,
): Promise<unknown> {
  const { createJiti } = await import('jiti');
  // The site may be read-only and have no node_modules, and the dev server runs it again after each edit.
  const options = { fsCache: false, moduleCache: false, interopDefault: false, virtualModules };
  const babel = createJiti(file, options);
  const jiti = createJiti(file, {
    ...options,
    transform: (given) => ({
      code:
        (given.filename === file && given.async && compilePlainModule(given.source)) ||
        babel.transform(given),
    }),
  });
  try {
    const exported = await jiti.evalModule(source, {
      filename: file,
      ext: extname(file).toLowerCase(),
      async: true,
      forceTranspile: true,
    });
    if (typeof exported !== 'object' || exported === null) return exported;
    if ('default' in exported) return await exported.default;
    if ('__esModule' in exported) throw new Error('it has no default export. Add "export default".');
    return exported;
  } catch (error) {
    const trace = error instanceof Error ? `${error.message}\n${error.stack}` : '';
    const line = Number(/^:(\d+)/.exec(trace.split(file)[1] ?? '')?.[1] ?? 1);
    throw new InputError({ file, line, message: explainRunFailure(error, file) });
  }
}

/**
 * The message for a config or data file that threw. A missing package gets its install command.
 * @internal
 */
export function explainRunFailure(error: unknown, file: string): string {
  const reason = messageOf(error).split('\n')[0]?.trim() ?? '';
  const missing = /^Cannot find (?:module|package) '([^']+)'/.exec(reason)?.[1];
  const advice = missing && installAdvice(missing, file);
  return `This file could not be run: ${reason}${advice ? `. ${advice}` : ''}`;
}
