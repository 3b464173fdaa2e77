import { join } from 'node:path';
import { validate } from '../../config/validate.ts';
import { loadDataFile } from '../../files/loadDataFile.ts';
import { isFile, MARKDOWN_FILE, namesIn } from '../../files/paths.ts';
import { lostText } from '../../files/yaml/lostText.ts';
import { findPlace } from '../../model/lines.ts';
import { problemsOf, type Place, type Problem } from '../../model/problem.ts';
import { categoryFileSchema, type CategoryFile } from './schema.ts';

const NAMES = ['json', 'yml', 'yaml'].map((extension) => `_category_.${extension}`);
const SIMILAR_NAME = /^(_+categor(y|ies)_*|categor(y|ies)_+)(\.|$)/i;
const TEXT_KEYS = new Set(['label', 'description', 'link', 'title']);

/** Capitals make no difference, as on macOS and Windows. A file that is passed over gets a warning. */
function findCategoryFile(folder: string, problems: Problem[]): string | undefined {
  const similar = namesIn(folder).filter(
    (name) => SIMILAR_NAME.test(name) && !MARKDOWN_FILE.test(name) && isFile(join(folder, name)),
  );
  const [found, ...others] = new Set([
    ...NAMES.filter((name) => similar.includes(name)),
    ...NAMES.flatMap((wanted) => similar.filter((name) => name.toLowerCase() === wanted)),
  ]);
  const advice = found
    ? `"${found}" is. Keep one of them.`
    : 'its name is wrong. Use "_category_.json" or "_category_.yml".';
  for (const name of found ? others : similar)
    problems.push({
      file: join(folder, name),
      line: 1,
      kind: 'warning',
      message: `This file is not read, because ${advice}`,
    });
  return found && join(folder, found);
}

/** The settings in a folder's `_category_` file, if it has a valid one, and the place of their link. */
export async function readCategoryFile(
  folder: string,
  problems: Problem[],
): Promise<{ settings: CategoryFile; place: Place }> {
  const file = findCategoryFile(folder, problems);
  try {
    if (file) {
      const data = await loadDataFile(file);
      if (!/\.json$/i.test(file)) problems.push(...lostText(data.source, file, TEXT_KEYS));
      const settings = validate(categoryFileSchema, data, 'The category') ?? {};
      return { settings, place: findPlace(file, data.source, ['link']) };
    }
  } catch (error) {
    problems.push(...problemsOf(error));
  }
  return { settings: {}, place: { file: file ?? folder, line: 1 } };
}
