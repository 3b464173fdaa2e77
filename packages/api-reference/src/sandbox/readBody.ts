import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import { asObject } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import { resolve } from '../model/references.ts';
import { isJsonType } from '../model/request/mediaTypes.ts';
import { separatorOf } from '../model/request/styles.ts';
import { fromFields } from './fromText.ts';
import type { SandboxLabels } from './labels.ts';
import { essenceOf, headerOf, type ApiRequest } from './messages.ts';
import { readJson } from '../model/readJson.ts';
import type { Violation } from './validate.ts';

export interface ReadBody {
  /** Missing where there is no body, or one that the sandbox does not read, such as a file or XML. */
  value?: Json;
  schema?: Json;
  /** Why the body cannot be read. */
  violation?: Violation;
}

/** A request's body as a value. A form's file stands as its name. */
export function readBody(
  document: JsonObject,
  { definition }: Operation,
  request: ApiRequest,
  labels: SandboxLabels,
): ReadBody {
  const { body } = request;
  const requestBody = resolve(document, definition.requestBody);
  const content = asObject(requestBody.content);
  const types = Object.keys(content);
  if (types.length === 0) return {};
  if (!body) return requestBody.required ? { violation: { path: [], message: labels.sandboxRequired } } : {};

  const sent = essenceOf(
    headerOf(request, 'content-type') ?? (body instanceof FormData ? 'multipart/form-data' : ''),
  );
  const type = [sent, sent.replace(/\/.*/, '/*'), '*/*']
    .map((wanted) => types.find((offered) => essenceOf(offered) === wanted))
    .find(Boolean);
  if (!type) {
    const message = formatLabel(labels.sandboxEnum, { expected: types.join(', ') });
    return { violation: { path: ['Content-Type'], message } };
  }

  const { schema, encoding } = asObject(content[type]);
  const separatorFor = (name: string) => separatorOf({ ...asObject(asObject(encoding)[name]), in: 'query' });
  if (body instanceof Blob || (body instanceof FormData && sent !== 'multipart/form-data')) return {};
  if (body instanceof FormData) {
    const fields = [...body].map(([name, value]): [string, string] => [
      name,
      typeof value === 'string' ? value : value.name,
    ]);
    return { schema, value: fromFields(document, schema, fields, separatorFor) };
  }
  if (sent === 'application/x-www-form-urlencoded')
    return { schema, value: fromFields(document, schema, [...new URLSearchParams(body)], separatorFor) };
  if (!isJsonType(sent)) return sent === 'text/plain' ? { schema, value: body } : {};

  try {
    return { schema, value: readJson(body) };
  } catch (error) {
    const reason = error instanceof Error ? error.message : '';
    return { violation: { path: [], message: formatLabel(labels.sandboxNotJson, { reason }) } };
  }
}
