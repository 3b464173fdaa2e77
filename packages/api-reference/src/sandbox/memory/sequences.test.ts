// Random sequences of calls, compared with a model that is only lists of plain objects.
import { Validator } from '@cfworker/json-schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  client,
  collection,
  integer,
  json,
  listOf,
  object,
  readOnly,
  text,
} from '../../../../../tests/support/sandbox.ts';
import { readData, writeData } from './data.ts';

const SEED = Number(process.env.SANDBOX_SEED ?? 1);
const RUNS = Number(process.env.SANDBOX_RUNS ?? 20);

const closed = (schema) => ({ ...schema, additionalProperties: false });
const DEFAULTS = { state: 'open', rank: null };
const fields = {
  name: { ...text, minLength: 1 },
  state: { enum: ['open', 'closed'], default: 'open' },
  rank: { type: ['integer', 'null'], minimum: 0 },
};

/** Projects with tasks under them. Every schema is closed, so a stray field fails. */
function describeApi(id, listKey) {
  const made = readOnly({ ...text, format: 'date-time' });
  const item = closed(
    object({ id: readOnly(id), ...fields, created_at: made }, ['id', 'name', 'state', 'created_at']),
  );
  const error = json(closed(object({ code: { ...text, pattern: '^E\\d{3}$' } }, ['code'])));
  const options = {
    request: object(fields, ['name']),
    patch: object(fields),
    filters: { state: fields.state, sort: text, offset: integer, limit: { ...integer, default: 100 } },
    list: listKey
      ? closed(object({ [listKey]: listOf(item), total: integer }, [listKey, 'total']))
      : listOf(item),
    errors: { 400: error, 404: error },
  };
  return {
    paths: {
      ...collection('/projects', item, options),
      ...collection('/projects/{project}/tasks', item, options),
    },
  };
}

const values = {
  name: fc.oneof(
    fc.constantFrom('', 'Zebra', 'a/b?c', '__proto__', '<b>', 'Żółć 🦓'),
    fc.string({ maxLength: 6 }),
  ),
  state: fc.constantFrom('open', 'closed'),
  rank: fc.option(fc.integer({ min: -1, max: 9 })),
};
const steps = fc.array(
  fc.record({
    action: fc.constantFrom('list', 'POST', 'POST', 'GET', 'PUT', 'PATCH', 'DELETE', 'reload'),
    // Indexes into all the ids so far, deleted ones too.
    parent: fc.option(fc.nat(), { freq: 2 }),
    target: fc.nat(),
    body: fc.record(values, { requiredKeys: [] }),
    search: fc.record(
      {
        state: values.state,
        sort: fc.constantFrom('rank', '-rank'),
        offset: fc.nat(3),
        limit: fc.integer({ min: 1, max: 4 }),
      },
      { requiredKeys: [] },
    ),
  }),
  { minLength: 10, maxLength: 30 },
);

function expectedList(items, { state, sort, offset = 0, limit = 100 }) {
  const kept = items.filter((item) => !state || item.state === state);
  const ranked = kept
    .filter(({ rank }) => rank != null)
    .toSorted((a, b) => (a.rank - b.rank) * (sort === 'rank' ? 1 : -1));
  const ordered = sort ? [...ranked, ...kept.filter(({ rank }) => rank == null)] : kept;
  return { page: ordered.slice(offset, offset + limit), total: kept.length };
}

test.each([
  ['numbers and a bare list', integer, undefined],
  ['UUIDs and an envelope', { ...text, format: 'uuid' }, 'results'],
  ['a pattern', { ...text, pattern: '^p_[a-z]{6}$' }, 'data'],
])('with %s, every response agrees with the model and fits its schema', (_, idSchema, listKey) => {
  const document = describeApi(idSchema, listKey);
  fc.assert(
    fc.property(steps, (sequence) => {
      const sandbox = client(document);
      function call(line, body) {
        const reply = sandbox(line, body);
        const { content } = reply.operation.definition.responses[reply.status];
        const schema = content?.['application/json'].schema;
        expect(
          schema ? new Validator(schema, '2020-12').validate(reply.json).errors : (reply.body ?? []),
        ).toEqual([]);
        return reply;
      }
      const itemsIn = ({ json: body }) => (listKey ? body[listKey] : body);

      // The model takes only the first items from the sandbox.
      const lists = new Map([['/projects', itemsIn(call('GET /projects'))]]);
      for (const { id } of lists.get('/projects'))
        lists.set(`/projects/${id}/tasks`, itemsIn(call(`GET /projects/${id}/tasks`)));
      const idsEver = new Map([...lists].map(([path, items]) => [path, items.map(({ id }) => id)]));
      for (const ids of idsEver.values()) expect(new Set(ids).size).toBe(3);
      const pick = (path, index) => [...idsEver.get(path), 'unknown'][index % (idsEver.get(path).length + 1)];

      for (const { action, parent, target, body, search } of sequence) {
        if (action === 'reload') {
          sandbox.data = readData(writeData(sandbox.data));
          continue;
        }
        const path = parent === null ? '/projects' : `/projects/${pick('/projects', parent)}/tasks`;
        const items = lists.get(path);
        const id = idsEver.has(path) ? pick(path, target) : 'unknown';
        const old = items?.find((item) => item.id === id);
        const isWrite = action.startsWith('P');
        const line = { list: `GET ${path}?${new URLSearchParams(search)}`, POST: `POST ${path}` }[action];
        const reply = call(line ?? `${action} ${path}/${id}`, isWrite ? body : undefined);

        if (!items || (!line && !old)) expect(reply.status).toBe(404);
        else if (isWrite && (body.name === '' || body.rank < 0 || (action !== 'PATCH' && !body.name)))
          expect(reply.status).toBe(400);
        else if (action === 'list') {
          const { page, total } = expectedList(items, search);
          expect(reply.json).toEqual(listKey ? { [listKey]: page, total } : page);
        } else if (action === 'POST') {
          const made = { ...DEFAULTS, ...body, id: reply.json.id, created_at: reply.json.created_at };
          expect([reply.status, reply.json]).toEqual([201, made]);
          expect(idsEver.get(path)).not.toContain(made.id);
          items.unshift(made);
          idsEver.get(path).push(made.id);
          if (parent === null) for (const map of [lists, idsEver]) map.set(`/projects/${made.id}/tasks`, []);
        } else if (action === 'DELETE') {
          expect(reply.status).toBe(204);
          items.splice(items.indexOf(old), 1);
          if (parent === null) lists.delete(`/projects/${id}/tasks`);
        } else {
          if (isWrite) Object.assign(old, action === 'PUT' && DEFAULTS, body);
          expect([reply.status, reply.json]).toEqual([200, old]);
        }
      }
      for (const [path, items] of lists) expect(itemsIn(call(`GET ${path}`))).toEqual(items);
    }),
    { seed: SEED, numRuns: RUNS },
  );
});
