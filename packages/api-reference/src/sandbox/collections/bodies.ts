import type { Json, JsonObject } from '@lectern/theme/model';
import type { Operation } from '../../model/operations.ts';
import { resolve } from '../../model/references.ts';
import {
  isFormType,
  isJsonText,
  isJsonType,
  mediaTypesOf,
  statedExamples,
} from '../../model/samples/examples.ts';
import { readJson } from '../readJson.ts';
import { responsesOf, successOf } from '../responses.ts';
import type { Shape } from './shapes.ts';

function parsed(example: Json | undefined): Json | undefined {
  try {
    return example !== undefined && isJsonText(example) ? readJson(example) : example;
  } catch {
    return undefined;
  }
}

function shapeOf(document: JsonObject, content: Json | undefined): Shape | undefined {
  const types = mediaTypesOf(content).filter(
    ([type]) => isJsonType(type) || isFormType(type) || type === '*/*',
  );
  // A JSON Patch says nothing of an item's fields.
  const [, media] = types.find(([type]) => !type.includes('json-patch+')) ?? types[0] ?? [];
  return media && { schemas: [media.schema], example: parsed(statedExamples(document, media)[0]?.value) };
}

export const requestShape = (document: JsonObject, { definition }: Operation) =>
  shapeOf(document, resolve(document, definition.requestBody).content);

/** The body of a documented response: the first success, unless another `key` is given. */
export function responseShape(document: JsonObject, operation: Operation, key?: string) {
  const responses = responsesOf(document, operation);
  return shapeOf(document, responses.get(key ?? successOf(responses) ?? 'default')?.content);
}
