import type { Json, JsonObject } from '@lectern/theme/model';
import { responsesOf, type Operation } from '../../model/operations.ts';
import { resolve } from '../../model/references.ts';
import { isFormType, isJsonText, isJsonType, mediaTypesOf } from '../../model/request/mediaTypes.ts';
import { statedExamples } from '../../model/samples/examples.ts';
import { tryReadJson } from '../../model/readJson.ts';
import { successOf } from '../responses.ts';
import type { DataShape } from './shapes.ts';

const parsed = (example: Json | undefined) =>
  example !== undefined && isJsonText(example) ? tryReadJson(example) : example;

function bodyShape(document: JsonObject, content: Json | undefined): DataShape | undefined {
  const types = mediaTypesOf(content).filter(
    ([type]) => isJsonType(type) || isFormType(type) || type === '*/*',
  );
  // A JSON Patch says nothing of an item's fields.
  const [, media] = types.find(([type]) => !type.includes('json-patch+')) ?? types[0] ?? [];
  return media && { schemas: [media.schema], example: parsed(statedExamples(document, media)[0]?.value) };
}

export const requestShape = (document: JsonObject, { definition }: Operation) =>
  bodyShape(document, resolve(document, definition.requestBody).content);

/** The body of a documented response: the first success, unless another `key` is given. */
export function responseShape(document: JsonObject, operation: Operation, key?: string) {
  const responses = responsesOf(document, operation);
  return bodyShape(document, responses.get(key ?? successOf(responses) ?? 'default')?.content);
}
