import { expect, test } from 'vitest';
import { client, collection, integer, object, readOnly, text } from '../../../../tests/support/sandbox.ts';
import { listOperations } from '../model/operations.ts';
import { readMentions } from './mentions.ts';
import { idFieldsOf } from './offers.ts';

const named = (more, required) => object({ id: readOnly(integer), name: text, ...more }, required);
const document = {
  paths: {
    ...collection('/pets', named()),
    ...collection('/pets/{petId}/toys', named()),
    ...collection('/visits', named({ pet: integer }, ['pet']), { filters: { pet_id: integer } }),
  },
};

function offered(known, line, entered, from = document) {
  const operation = listOperations(from).find(({ method, path }) => `${method} ${path}` === line);
  const fields = idFieldsOf(from, operation, known, entered);
  return Object.fromEntries(fields.map(({ key, offers }) => [key, offers.map(({ title }) => title)]));
}

test('a required field is offered the first items, and an optional one only what a response has shown', () => {
  const call = client(document);
  expect(offered(call, 'POST /visits')).toEqual({ 'body.pet': ['Pet 1', 'Pet 2', 'Pet 3'] });
  expect(offered(call, 'GET /visits')).toEqual({});
  call('GET /pets/2');
  expect(offered(call, 'GET /visits')).toEqual({ 'query.pet_id': ['Pet 2'] });
});

test('the item dealt with last comes first, under its latest name, until it is deleted', () => {
  const call = client(document);
  const { id } = call('POST /pets', { name: 'Zebra' }).json;
  call('PATCH /pets/3', { name: 'Yak' });
  call('GET /pets');
  expect(offered(call, 'GET /pets/{id}')['path.id']).toEqual(['Yak', 'Zebra', 'Pet 1', 'Pet 2']);
  call(`DELETE /pets/${id}`);
  expect(offered({ mentions: call.mentions }, 'GET /pets/{id}')['path.id']).toEqual([
    'Yak',
    'Pet 1',
    'Pet 2',
  ]);
});

test('the ids under a parent follow the parent that is entered', () => {
  const call = client(document);
  const { id } = call('POST /pets', { name: 'Zebra' }).json;
  call(`POST /pets/${id}/toys`, { name: 'Ball' });
  expect(offered(call, 'GET /pets/{petId}/toys/{id}')['path.id']).toEqual(['Ball']);
  expect(offered(call, 'GET /pets/{petId}/toys/{id}', { 'path.petId': '1' })['path.id']).not.toContain(
    'Ball',
  );
});

test('an id from one API is offered in another, after a reload too', () => {
  const call = client(document);
  call('POST /pets', { name: 'Zebra' });
  const billing = { paths: collection('/bills', named({ pet_id: integer })) };
  const mentions = readMentions(JSON.stringify([...call.mentions, null, { id: 1 }]));
  expect(offered({ mentions }, 'POST /bills', {}, billing)).toEqual({ 'body.pet_id': ['Zebra'] });
});

test('the parents of the last request are offered first, even one that is no collection', () => {
  const nested = { paths: { ...document.paths, ...collection('/owners/{owner}/notes', named()) } };
  const call = client(nested);
  call('GET /pets/3/toys');
  expect(offered(call, 'POST /pets/{petId}/toys', {}, nested)['path.petId'][0]).toBe('Pet 3');
  call('POST /owners/ada/notes', { name: 'Zebra' });
  expect(offered(call, 'GET /owners/{owner}/notes/{id}', {}, nested)['path.id'][0]).toBe('Zebra');
});
