import {
  explainRunFailure,
  fieldOf,
  InputError,
  messageOf,
  readText,
  type DataFile,
} from '../../../toolkit.ts';
import { defaultOf, SiteModules } from './SiteModules.ts';

/** The line of a file that an error came from. */
export function lineOfError(error: unknown, file: string): number | undefined {
  const trace = `${messageOf(error)}\n${String(fieldOf(error, 'stack'))}`;
  const line = trace
    .split(file)
    .slice(1)
    .map((rest) => /^:(\d+)/.exec(rest)?.[1])
    .find(Boolean);
  return line === undefined ? undefined : Number(line);
}

/** Runs a Docusaurus config as it stands, with or without Docusaurus installed. */
export async function runConfig(file: string, modules = new SiteModules(file)): Promise<DataFile> {
  const source = readText(file);
  try {
    const config = await defaultOf(await modules.run(file));
    if (fieldOf(config, '__esModule')) throw new Error('it has no default export. Add "export default".');
    return { file, source, value: typeof config === 'function' ? await config() : config };
  } catch (error) {
    throw new InputError({
      file,
      line: lineOfError(error, file) ?? 1,
      message: explainRunFailure(error, file),
    });
  }
}
