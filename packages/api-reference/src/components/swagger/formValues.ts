import type { Json } from '@lectern/theme/model';
import { asObject, isObject } from '../../model/json.ts';
import type { Operation } from '../../model/operations.ts';
import { parameterKey } from '../../model/parameters.ts';
import { isFormType, isJsonText } from '../../model/request/mediaTypes.ts';
import type { BodyValue, RequestValues } from '../../model/request/wire.ts';
import { tryReadJson } from '../../model/readJson.ts';
import { ANY_PART, HAS_STRUCTURE } from './prepareOperation.ts';
import { isImmutable, keyOf, plain, type System } from './system.ts';

const isEmpty = (value: unknown) =>
  value == null || value === '' || (Array.isArray(value) && value.length === 0);

/** Text that is not JSON is sent as it is, so that the reader sees the server's own error. */
const parsedOr = (text: string): Json => (isJsonText(text) ? (tryReadJson(text) ?? text) : text);

/** What was typed into a field, as data. An object is typed as JSON, and a list as lines. */
function dataOf(typed: unknown, field: Json | undefined): Json {
  const { type, items, [HAS_STRUCTURE]: hasStructure } = asObject(field);
  if (Array.isArray(typed)) return typed.map((item) => dataOf(item, items));
  const text = typeof typed === 'string' ? typed : JSON.stringify(typed);
  return hasStructure || (type !== 'string' && isObject(field)) ? parsedOr(text) : text;
}

function formBody(mediaType: string, fields: Record<string, unknown>, schema: Json | undefined): BodyValue {
  const value: [string, Json][] = [];
  const files: [string, File[]][] = [];
  for (const [key, field] of Object.entries(fields)) {
    const typed: unknown = Reflect.get(Object(field), 'value');
    if (isEmpty(typed)) continue;
    const own = asObject(asObject(schema).properties)[key];
    const parts: unknown[] = [typed].flat();
    const chosen = parts.filter((part) => part instanceof File);
    // For an undocumented part, the value is `[name, file]`, with the name that the reader typed.
    const name = asObject(own)[ANY_PART] && typeof parts[0] === 'string' ? parts[0] : key;
    if (chosen.length > 0) files.push([name, chosen]);
    else if (!asObject(own)[ANY_PART]) value.push([key, dataOf(typed, own)]);
  }
  return { mediaType, value: Object.fromEntries(value), files: Object.fromEntries(files) };
}

/** What Swagger UI's form holds for an operation. Nothing is checked: a request that is wrong gets the server's answer. */
export function formValues(system: System, operation: Operation): Omit<RequestValues, 'server'> {
  const [path, method] = keyOf(operation);
  const { specSelectors, oas3Selectors } = system;
  const prepared = specSelectors.specResolvedSubtree(['paths', path, method]);
  const entered = asObject(specSelectors.parameterValues([path, method]).toJS());
  const parameters = Object.fromEntries(
    [plain(prepared?.get('parameters')) ?? []]
      .flat()
      .map(asObject)
      .map((parameter) => {
        const typed = entered[parameterKey(parameter)];
        return [parameterKey(parameter), isEmpty(typed) ? undefined : dataOf(typed, parameter.schema)];
      }),
  );

  const body = oas3Selectors.requestBodyValue(path, method);
  const mediaType = oas3Selectors.requestContentType(path, method);
  if (!mediaType || isEmpty(body)) return { parameters };
  if (body instanceof File) return { parameters, body: { mediaType, file: body } };
  if (typeof body === 'string')
    return {
      parameters,
      body: isFormType(mediaType) ? { mediaType, value: parsedOr(body) } : { mediaType, text: body },
    };
  if (!isImmutable(body) || !isFormType(mediaType)) return { parameters };
  const { schema } = asObject(plain(prepared?.get('requestBody')?.get('content')?.get(mediaType)));
  const form = formBody(mediaType, asObject(body.toJS()), schema);
  const isBlank = 'value' in form && Object.keys({ ...asObject(form.value), ...form.files }).length === 0;
  return { parameters, body: isBlank && !prepared?.get('requestBody')?.get('required') ? undefined : form };
}
