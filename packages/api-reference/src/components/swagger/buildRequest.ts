import { asList, asObject, asText, entriesOf } from '../../model/json.ts';
import type { Operation } from '../../model/operations.ts';
import type { ApiRequest } from '../../sandbox/messages.ts';
import { isImmutable, keyOf, plain, type System } from './system.ts';

const isEmpty = (value: unknown) =>
  value == null || value === '' || (Array.isArray(value) && value.length === 0);

/** Swagger UI's client would refuse to send text that is not JSON for an object. The server's refusal says more. */
function objectFrom(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return text;
  }
}

/** What the form holds, as a request. Nothing is checked here: a request that is wrong gets the server's answer. */
export function buildRequest(system: System, operation: Operation, server: string): ApiRequest {
  const [path, method] = keyOf(operation);
  const { specSelectors, oas3Selectors } = system;
  const prepared = asObject(plain(specSelectors.specResolvedSubtree(['paths', path, method])));
  const entered = asObject(specSelectors.parameterValues([path, method]).toJS());

  const values: Record<string, unknown> = {};
  const parameters = asList(prepared.parameters)
    .map(asObject)
    .map(({ required: _required, schema, ...parameter }) => {
      const key = `${asText(parameter.in)}.${asText(parameter.name)}`;
      const value = entered[key];
      if (!isEmpty(value)) values[key] = asObject(schema).type === 'object' ? objectFrom(value) : value;
      else if (parameter.in === 'path') values[key] = '';
      return parameter;
    });

  const body = oas3Selectors.requestBodyValue(path, method);
  const mediaType = oas3Selectors.requestContentType(path, method) ?? '';
  const { schema } = asObject(asObject(asObject(prepared.requestBody).content)[mediaType]);
  const fields = entriesOf(asObject(isImmutable(body) && body.toJS())).flatMap(([name, field]) => {
    const { value } = asObject(field);
    const { type } = asObject(asObject(asObject(schema).properties)[name]);
    // The client parses what it can of a form's fields, which would round a long number. Quoted text survives that.
    const isText = type !== 'object' && [value].flat().every((each) => typeof each === 'string');
    return isEmpty(value) ? [] : [[name, isText ? JSON.stringify(value) : value]];
  });

  const operationId = 'operation';
  const request = system.fn.buildRequest({
    spec: { openapi: '3.1.0', paths: { [path]: { [method]: { ...prepared, parameters, operationId } } } },
    operationId,
    baseURL: server.replace(/\/+$/, ''),
    parameters: values,
    requestContentType: mediaType,
    requestBody: isImmutable(body) ? Object.fromEntries(fields) : body,
  });

  // The browser adds the type of a multipart body, with its boundary.
  const { 'Content-Type': declared, accept, ...headers } = request.headers;
  const type = body instanceof Blob && declared?.includes('*') ? body.type : declared;
  const hasType = type && request.body && !(request.body instanceof FormData);
  // Swagger UI's client ignores a parameter of this name, though descriptions do use one.
  const own = Object.entries(values).find(([key]) => /^header\.authorization$/i.test(key))?.[1];
  if (typeof own === 'string') headers.Authorization = own;
  return {
    method: operation.method,
    url: request.url,
    headers: { ...(accept && { Accept: accept }), ...(hasType && { 'Content-Type': type }), ...headers },
    body: request.body || undefined,
  };
}
