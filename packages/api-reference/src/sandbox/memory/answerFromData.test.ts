import { describe, expect, test } from 'vitest';
import {
  client,
  collection,
  integer,
  json,
  listOf,
  NOW,
  object,
  readOnly,
  SERVER,
  text,
} from '../../../../../tests/support/sandbox.ts';
import { writeMentions } from '../mentions.ts';
import { MAX_CHARACTERS, NO_DATA, readData, writeData } from './data.ts';

const pet = object(
  {
    id: readOnly({ ...integer, example: 7 }),
    name: { ...text, example: 'Rex' },
    link: readOnly({ ...text, example: 'https://example.com/pets/7' }),
    status: { enum: ['home', 'lost'], default: 'home' },
    age: { ...integer, example: 3 },
    note: { type: ['string', 'null'], example: 'Bites' },
    tags: listOf(text),
    address: object({ city: text, street: text }),
    pin: { ...text, writeOnly: true },
    created_at: readOnly({ ...text, format: 'date-time' }),
  },
  ['id', 'name'],
);
const pets = (options, more) =>
  client({
    paths: { ...collection('/pets', pet, { patch: { ...pet, required: [] }, ...options }), ...more },
  });
const names = (items) => items.map(({ name }) => name);

describe('items', () => {
  test('a collection starts with its example and two others', () => {
    const { json: items } = pets()('GET /pets');
    expect(items).toMatchObject([
      { id: 7, name: 'Rex', link: 'https://example.com/pets/7' },
      { id: 8, name: 'Rex 2', link: 'https://example.com/pets/8' },
      { id: 9, name: 'Rex 3', status: 'lost' },
    ]);
  });

  test('a new item has what was sent, the defaults and generated fields, and none of the example’s own data', () => {
    const call = pets();
    const { status, json: made } = call('POST /pets', { name: 'Zebra', id: 7, pin: '1234', unknown: 1 });
    expect(status).toBe(201);
    expect(made).toEqual({
      id: 10,
      name: 'Zebra',
      link: 'https://example.com/pets/10',
      status: 'home',
      note: null,
      tags: [],
      created_at: NOW,
    });
    expect(call('GET /pets/10').json).toEqual(made);
    expect(call('GET /pets').json[0]).toEqual(made);
    expect(JSON.stringify(call.data)).not.toContain('1234');
  });

  test('where the description has no examples, a new item starts empty', () => {
    const more = {
      lost: { type: 'boolean' },
      visits: listOf(text),
      vet: { ...object({ name: text }), nullable: true },
    };
    const call = client({
      paths: collection('/pets', object({ id: integer, name: text, ...more }), {
        request: object({ name: text }),
      }),
    });
    expect(call('POST /pets', { name: 'Zebra' }).json).toEqual({
      id: 4,
      name: 'Zebra',
      lost: false,
      visits: [],
      vet: null,
    });
  });

  test('an update merges, and a replacement clears what it leaves out', () => {
    const call = pets();
    call('PATCH /pets/7', { address: { city: 'Oslo', street: 'Main' }, status: 'lost' });
    expect(call('PATCH /pets/7', { address: { city: 'Rome' } }).json).toMatchObject({
      name: 'Rex',
      status: 'lost',
      address: { city: 'Rome', street: 'Main' },
    });
    const { json: replaced } = call('PUT /pets/7', { name: 'Max' });
    expect(replaced).toMatchObject({ id: 7, name: 'Max', status: 'home', note: null });
    expect(replaced).not.toHaveProperty('address');
  });

  test('a JSON Patch is applied whole or not at all', () => {
    const call = pets({ patch: listOf({}) });
    const steps = [
      { op: 'replace', path: '/tags', value: ['b'] },
      { op: 'add', path: '/tags/0', value: 'a' },
      { op: 'move', from: '/note', path: '/name' },
    ];
    expect(call('PATCH /pets/7', [...steps, { op: 'test', path: '/age', value: 4 }]).status).toBe(400);
    expect(call.data).toBe(NO_DATA);
    expect(call('PATCH /pets/7', steps).json).toMatchObject({ tags: ['a', 'b'], name: 'Bites' });
  });

  test('a deleted item is gone, for its actions too, and its id is not given out again', () => {
    const call = pets(
      {},
      { '/pets/{id}/feed': { post: { responses: { 200: json(undefined, { fed: true }) } } } },
    );
    const { id } = call('POST /pets', { name: 'Zebra' }).json;
    expect(call(`POST /pets/${id}/feed`)).toMatchObject({ reason: 'action', json: { fed: true } });
    expect(call(`DELETE /pets/${id}`).status).toBe(204);
    for (const line of [
      `GET /pets/${id}`,
      `DELETE /pets/${id}`,
      `POST /pets/${id}/feed`,
      'GET /pets/__proto__',
    ])
      expect(call(line)).toMatchObject({ status: 404, reason: 'missing' });
    expect(call('POST /pets', { name: 'Yak' }).json.id).toBe(id + 1);
  });

  test.each([
    [{ ...text, example: 'cus_9s6xkzk2' }, /^cus_[\da-z]{8}$/],
    [{ ...text, format: 'uuid' }, /^[\da-f]{8}-[\da-f]{4}-4/],
    [{ ...text, pattern: '^AC[0-9a-f]{32}$' }, /^AC[\da-f]{32}$/],
    [text, /^pet-\d$/],
  ])('ids for %j are distinct and look right', (id, pattern) => {
    const call = client({ paths: collection('/pets', object({ id: readOnly(id), name: text })) });
    call('POST /pets', {});
    const ids = new Set(call('GET /pets').json.map((item) => item.id));
    expect([...ids]).toEqual(Array(4).fill(expect.stringMatching(pattern)));
  });

  test('a name that is the id can be chosen, changed and not repeated', () => {
    const label = object({ name: { ...text, example: 'bug' } });
    const call = client({
      paths: {
        ...collection('/labels', label, { idName: 'name' }),
        ...collection('/labels/{name}/pets', pet),
      },
    });
    expect(call('POST /labels', { name: 'bug' }).status).toBe(201);
    expect(call('POST /labels', { name: 'bug' }).status).toBe(409);
    call('POST /labels/bug/pets', { name: 'Zebra' });
    call('PATCH /labels/bug', { name: 'a b/c' });
    expect(call('GET /labels/bug').status).toBe(404);
    expect(names(call('GET /labels/a%20b%2Fc/pets').json)).toEqual(['Zebra']);
  });

  test('a PUT that documents 201 creates its item', () => {
    const put = { requestBody: json(pet), responses: { 200: json(pet), 201: json(pet) } };
    const call = client({ paths: { '/pets/{id}': { get: { responses: { 200: json(pet) } }, put } } });
    expect([1, 2].map(() => call('PUT /pets/50', { name: 'Zebra' }).status)).toEqual([201, 200]);
    expect(call('GET /pets/50').json).toMatchObject({ id: 50, name: 'Zebra' });
  });

  test('a path with one item keeps its changes', () => {
    const responses = { 200: json(pet) };
    const call = client({
      paths: { '/me': { get: { responses }, patch: { requestBody: json(pet), responses } } },
    });
    call('PATCH /me', { name: 'Zebra' });
    expect(call('GET /me').json.name).toBe('Zebra');
  });

  test('long numbers and forms are stored as they were sent', () => {
    expect(pets()('POST /pets', '{"name":"a","age":9007199254740993}').body).toContain(
      '"age": 9007199254740993',
    );
    const type = 'application/x-www-form-urlencoded';
    const paths = collection('/pets', pet);
    paths['/pets'].post.requestBody = { content: { [type]: { schema: pet } } };
    const { json: made } = client({ paths })(
      'POST /pets',
      'name=1&age=2&address[city]=Oslo&tags[0]=a&tags[1]=b',
      { type },
    );
    expect(made).toMatchObject({ name: '1', age: 2, address: { city: 'Oslo' }, tags: ['a', 'b'] });
  });

  test('a chosen response changes nothing', () => {
    const call = pets();
    expect(call('DELETE /pets/7', undefined, { respondWith: '204' }).reason).toBe('requested');
    expect(call.data).toBe(NO_DATA);
  });
});

describe('nesting', () => {
  const toy = object({ id: readOnly(integer), name: text, pet_id: integer }, ['pet_id']);

  test('each parent has its own items, which go with it', () => {
    const call = pets({}, collection('/pets/{petId}/toys', { ...toy, required: [] }));
    const { id } = call('POST /pets', { name: 'Zebra' }).json;
    expect(call(`GET /pets/${id}/toys`).json).toEqual([]);
    const { json: ball } = call(`POST /pets/${id}/toys`, { name: 'Ball' });
    expect(ball.pet_id).toBe(id);
    expect(call('GET /pets/8/toys').json.map((each) => each.pet_id)).toEqual([8, 8, 8]);
    expect(call(`GET /pets/8/toys/${ball.id}`).status).toBe(404);
    call(`DELETE /pets/${id}`);
    expect(call(`GET /pets/${id}/toys`).status).toBe(404);
    expect(JSON.stringify(call.data)).not.toContain('Ball');
  });

  test('an object that stands for the parent shows the parent in the path', () => {
    const nested = object({ id: readOnly(integer), pet: readOnly(object({ id: integer, name: text })) });
    const call = pets({}, collection('/pets/{petId}/toys', nested));
    const { id } = call('POST /pets', { name: 'Zebra' }).json;
    expect(call(`POST /pets/${id}/toys`, {}).json.pet).toEqual({ id, name: 'Zebra' });
  });

  test('an item that must refer to another needs it to exist, and goes with it', () => {
    const call = pets({}, collection('/toys', toy));
    expect(call('POST /toys', { pet_id: 99 }).json).toEqual({ pet_id: ['There is no item with this id.'] });
    call('POST /toys', { pet_id: 8, name: 'Ball' });
    call('DELETE /pets/7');
    expect(names(call('GET /toys').json)).toEqual(['Ball']);
  });

  test('an item made under its parent is found at its own, shorter path', () => {
    const plain = object({ id: readOnly(integer), name: text });
    const { '/pets/{petId}/toys': nested } = collection('/pets/{petId}/toys', plain);
    const call = pets({}, { ...collection('/toys', plain), '/pets/{petId}/toys': nested });
    const { json: ball } = call('POST /pets/8/toys', { name: 'Ball' });
    expect(call(`GET /toys/${ball.id}`).json).toEqual(ball);
    expect(call('GET /pets/8/toys').json).toEqual([ball]);
    expect(names(call('GET /pets/7/toys').json)).not.toContain('Ball');
    call('DELETE /pets/8');
    expect(call(`GET /toys/${ball.id}`).status).toBe(404);
  });
});

describe('lists', () => {
  function withZebra(filters, list) {
    const call = pets({ filters, list });
    call('POST /pets', { name: 'Zebra', age: 10, tags: ['wild'], address: { city: 'Oslo' } });
    return call;
  }

  test.each([
    ['name=Zebra', ['Zebra']],
    ['status=lost', ['Rex 3']],
    ['status=all', ['Zebra', 'Rex', 'Rex 2', 'Rex 3']],
    ['ids=7,9', ['Rex', 'Rex 3']],
    ['tag=wild', ['Zebra']],
    ['filter[name]=Rex', ['Rex']],
    ['address_city=Oslo', ['Zebra']],
    ['name_search=zeb', ['Zebra']],
    ['q=OSL', ['Zebra']],
    ['min_age=4', ['Zebra']],
    ['age__lt=10', ['Rex', 'Rex 2', 'Rex 3']],
    ['created_after=2030-01-01', ['Zebra']],
    ['sort=name', ['Rex', 'Rex 2', 'Rex 3', 'Zebra']],
    ['ordering=age,-name', ['Rex 3', 'Rex 2', 'Rex', 'Zebra']],
    ['order_by=id%20desc', ['Zebra', 'Rex 3', 'Rex 2', 'Rex']],
    ['sort=name&direction=desc', ['Zebra', 'Rex 3', 'Rex 2', 'Rex']],
  ])('?%s', (search, expected) => {
    const filters = Object.fromEntries([...new URLSearchParams(search).keys()].map((name) => [name, text]));
    const { json: items, ignored } = withZebra(filters)(`GET /pets?${search}`);
    expect([names(items), ignored]).toEqual([expected, []]);
  });

  test('a parameter that names no field is reported', () => {
    expect(withZebra({ is_cute: text })('GET /pets?is_cute=yes').ignored).toEqual(['is_cute']);
  });

  const link = { type: ['string', 'null'] };
  test.each([
    ['page', { page: integer }, { next: link }, (page) => page.next],
    ['offset', { offset: integer }, { links: object({ next: text }) }, (page) => page.links.next],
    [
      'token',
      { pageToken: text },
      { nextPageToken: text },
      (page) => page.nextPageToken && `/pets?limit=3&pageToken=${page.nextPageToken}`,
    ],
    [
      'last id',
      { starting_after: text },
      { has_more: { type: 'boolean' } },
      (page) => page.has_more && `/pets?limit=3&starting_after=${page.data.at(-1).id}`,
    ],
  ])('pages by %s lead through every item once', (_, position, facts, nextOf) => {
    const call = withZebra(
      { ...position, limit: integer },
      object({ data: listOf(pet), total: integer, ...facts }),
    );
    const first = call('GET /pets?limit=3').json;
    const second = call(`GET ${nextOf(first)}`).json;
    expect([first.total, names(first.data), names(second.data)]).toEqual([
      4,
      ['Zebra', 'Rex', 'Rex 2'],
      ['Rex 3'],
    ]);
    expect(nextOf(second)).toBeFalsy();
  });

  test('headers lead to the next page and to a new item', () => {
    const paths = collection('/pets', pet, { filters: { page: integer, per_page: integer } });
    paths['/pets'].get.responses[200].headers = {
      Link: { schema: text },
      'X-Total-Count': { schema: integer },
    };
    paths['/pets'].post.responses[201].headers = { Location: { schema: text } };
    const call = client({ paths });
    expect(call('POST /pets', { name: 'Zebra' }).headers.Location).toBe(`${SERVER}/pets/10`);
    expect(call('GET /pets?per_page=2').headers).toMatchObject({
      Link: expect.stringContaining(`<${SERVER}/pets?per_page=2&page=2>; rel="next"`),
      'X-Total-Count': '4',
    });
  });
});

describe('schemas', () => {
  test('an error has its documented form, and the fields at fault come beside it', () => {
    const error = object({ code: integer }, ['code']);
    const call = pets({ errors: { 400: json(error, { code: 1 }), 404: json(error, { code: 2 }) } });
    expect(call('POST /pets', {})).toMatchObject({
      json: { code: 1 },
      errors: { name: ['This field is required.'] },
    });
    expect(call('GET /pets/99').json).toEqual({ code: 2 });
  });

  test('an example that breaks its schema is corrected', () => {
    const schema = object({ a: integer, b: { enum: ['x'] }, c: { ...text, pattern: '^Z\\d$' }, d: text }, [
      'b',
      'c',
    ]);
    const call = client({
      paths: { '/run': { post: { responses: { 200: json(schema, { a: '1', b: 'y', d: [] }) } } } },
    });
    expect(call('POST /run').json).toEqual({ a: 1, b: 'x', c: expect.stringMatching(/^Z\d$/) });
  });
});

describe('the stored data', () => {
  test('gives the same answers, and has no field that is named as a secret', () => {
    const user = object({
      id: readOnly(integer),
      name: text,
      password: text,
      keys: object({ api_key: text }),
    });
    const call = client({ paths: collection('/users', user) });
    const { id } = call('POST /users', { name: 'Ada', password: 's3cret', keys: { api_key: 's3cret' } }).json;
    const stored = writeData(call.data);
    expect(stored).not.toContain('s3cret');
    call.data = readData(stored);
    expect(call(`GET /users/${id}`).json).toEqual({ id, name: 'Ada', keys: {} });
  });

  const storedBy = ({ data, mentions }) => writeData(data) + writeMentions(mentions, data.secrets ?? []);

  test('has no secret that was typed into a path, though the tab remembers what lies under it', () => {
    const call = client({ paths: { ...collection('/bot{apiKey}/pets', pet), ...collection('/toys', pet) } });
    const { id } = call('POST /bots3cret/pets', { name: 'Zebra' }).json;
    call('POST /toys', { name: 'Ball' });
    expect(call(`GET /bots3cret/pets/${id}`).json.name).toBe('Zebra');
    expect(storedBy(call)).not.toContain('s3cret');
    expect(storedBy(call)).toContain('Ball');
  });

  test('has no secret that was chosen as an id, and keeps an id that the sandbox gave out', () => {
    const card = object({ token: text, name: text });
    const paths = collection('/cards', card, { idName: 'token' });
    paths['/cards/{token}'].put.responses[201] = json(card);
    const call = client({ paths });
    expect(call('PUT /cards/s3cret-1', { name: 'Yak' }).status).toBe(201);
    expect(call('POST /cards', { token: 's3cret-2' }).json.token).toBe('s3cret-2');
    const { token } = call('POST /cards', { name: 'Zebra' }).json;
    call(`PATCH /cards/${token}`, { name: 'Gnu' });
    expect(storedBy(call)).not.toContain('s3cret');
    call.data = readData(writeData(call.data));
    expect(call(`GET /cards/${token}`).json).toEqual({ token, name: 'Gnu' });
  });

  test.each([null, '', '{', '[]', '{"created":1,"lists":{"a":[null]}}'])(
    'counts as empty when it is %j',
    (stored) => {
      expect(readData(stored)).toBe(NO_DATA);
    },
  );

  test('has a limit, past which only deleting works', () => {
    const call = pets();
    const large = { name: 'x'.repeat(MAX_CHARACTERS * 0.6) };
    const { id } = call('POST /pets', large).json;
    expect(call('POST /pets', large)).toMatchObject({ status: 507, reason: 'full' });
    expect(call('GET /pets').json).toHaveLength(4);
    call(`DELETE /pets/${id}`);
    expect(call('POST /pets', large).status).toBe(201);
  });
});
