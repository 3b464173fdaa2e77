import type { ApiComparison, ChangedFile, JsonObject } from '@lectern/theme/model';
import { changeView } from '../model/changes/changeView.ts';
import { compareDescriptions } from '../model/changes/compareDescriptions.ts';
import { defaultChangeLabels } from '../model/changes/labels.ts';
import { rowsOf } from '../model/changes/rows.ts';
import { isObject } from '../model/json.ts';
import { defaultApiLabels } from '../model/labels.ts';
import { textOf } from '../model/searchRecords.ts';

const LABELS = { ...defaultChangeLabels, ...defaultApiLabels };

/** Undefined for any other file of the same name. A side that has no file has no operations. */
function descriptionIn(text: string | undefined): JsonObject | undefined {
  if (text === undefined) return {};
  try {
    const value = JSON.parse(text);
    return isObject(value) && typeof value.openapi === 'string' ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What changed between the descriptions that two builds have published, in the words of the changelog. */
export function compareBuilds(file: ChangedFile): ApiComparison | undefined {
  const [before, after] = [descriptionIn(file.before), descriptionIn(file.after)];
  if (!before || !after) return undefined;
  const info = after.info ?? before.info;
  return {
    title: isObject(info) && typeof info.title === 'string' ? info.title : file.path,
    changes: rowsOf(compareDescriptions(before, after)).map((row) => {
      const { names, title, text } = changeView(row, [], LABELS);
      const sentence = text?.map((node) => (typeof node === 'string' ? node : textOf([node]))).join('');
      return {
        isBreaking: row.change.isBreaking,
        names,
        description: sentence ? `${title}: ${sentence}` : title,
        operations: row.change.operations.map(({ method, path }) => `${method.toUpperCase()} ${path}`),
      };
    }),
  };
}
