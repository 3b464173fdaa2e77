// Small descriptions for the sandbox's tests, and a client that calls them.
import { listOperations } from '../../packages/api-reference/src/model/operations.ts';
import { answerFromData } from '../../packages/api-reference/src/sandbox/memory/answerFromData.ts';
import { NO_DATA } from '../../packages/api-reference/src/sandbox/memory/data.ts';
import { withMentionsOf } from '../../packages/api-reference/src/sandbox/mentions.ts';

export const SERVER = 'https://api.example.com/v1';
export const NOW = '2030-06-01T12:00:00Z';

export const json = (schema, example) => ({ content: { 'application/json': { schema, example } } });
export const object = (properties, required = []) => ({ type: 'object', properties, required });
export const listOf = (items) => ({ type: 'array', items });
export const text = { type: 'string' };
export const integer = { type: 'integer' };
export const readOnly = (schema) => ({ ...schema, readOnly: true });
export const query = (schemas) =>
  Object.entries(schemas).map(([name, schema]) => ({ name, in: 'query', schema }));

/** The six usual operations of a collection. Its items' path ends in `{id}`, unless `idName` says otherwise. */
export function collection(path, item, options = {}) {
  const {
    idName = 'id',
    list = listOf(item),
    filters = {},
    request = item,
    patch = request,
    errors,
  } = options;
  const parametersOf = (template) =>
    [...template.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: {},
    }));
  const write = (status, schema) => ({
    requestBody: json(schema),
    responses: { [status]: json(item), ...errors },
  });
  return {
    [path]: {
      parameters: parametersOf(path),
      get: { parameters: query(filters), responses: { 200: json(list), ...errors } },
      post: write(201, request),
    },
    [`${path}/{${idName}}`]: {
      parameters: parametersOf(`${path}/{${idName}}`),
      get: { responses: { 200: json(item), ...errors } },
      put: write(200, request),
      patch: write(200, patch),
      delete: { responses: { 204: {}, ...errors } },
    },
  };
}

/** A function that calls a description's sandbox, as in `call('POST /pets', { name: 'Rex' })`, and keeps its `data`. */
export function client(document) {
  const operations = listOperations(document).toSorted(
    (a, b) => a.path.split('{').length - b.path.split('{').length,
  );
  function call(line, body, { type = 'application/json', ...options } = {}) {
    const [method, url] = line.replace(SERVER, '').split(' ');
    const operation = operations.find(
      (each) =>
        each.method === method && new RegExp(`^${each.path.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(url),
    );
    const request = {
      method,
      url: SERVER + url,
      headers: { 'Content-Type': type },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    };
    const { reply, data } = answerFromData(document, operation, request, call.data, {
      now: new Date(NOW),
      ...options,
    });
    call.data = data;
    call.mentions = withMentionsOf(document, operation, request, reply, call.mentions);
    return { ...reply, operation, json: reply.body && JSON.parse(reply.body) };
  }
  return Object.assign(call, { data: NO_DATA, mentions: [] });
}
