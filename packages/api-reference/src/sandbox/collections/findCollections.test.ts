import { expect, test } from 'vitest';
import { collection, integer, json, listOf, object, text } from '../../../../../tests/support/sandbox.ts';
import { listOperations } from '../../model/operations.ts';
import { findCollections } from './findCollections.ts';

const pet = object({ id: integer, name: text });
const returns = (schema, more) => ({ responses: { 200: json(schema) }, ...more });

function rolesOf(paths) {
  const document = { paths };
  const collections = findCollections(document);
  return Object.fromEntries(
    listOperations(document).map((each) => [`${each.method} ${each.path}`, collections.roleOf(each)]),
  );
}

const actionsOf = (paths) => Object.values(rolesOf(paths)).map((role) => role?.action);

test('the six usual operations are found, at any depth', () => {
  const usual = ['list', 'create', 'get', 'replace', 'update', 'delete'];
  expect(actionsOf(collection('/pets', pet))).toEqual(usual);
  expect(actionsOf(collection('/v2/shops/{shop}/pets', pet))).toEqual(usual);
});

test.each([
  ['petId', { id: integer, name: text }, ['id']],
  ['pet_number', { id: integer, number: integer }, ['number']],
  ['id', { pet_id: integer, owner_id: integer }, ['pet_id']],
  ['uuid', { id: integer, uuid: text }, ['uuid']],
  ['pet', { pet: text, id: text }, ['id']],
  ['name', { kind: text, metadata: object({ name: text }) }, ['metadata', 'name']],
  ['id', { colour: text }, undefined],
])('the parameter %s stands for a field of %j', (idName, fields, path) => {
  expect(rolesOf(collection('/pets', object(fields), { idName }))['GET /pets'].collection.idField).toEqual(
    path,
  );
});

test.each([
  [object({ count: integer, results: listOf(pet) }), ['results']],
  [object({ errors: listOf(object({ code: text })), animals: listOf(pet) }), ['animals']],
  [object({ _embedded: object({ pets: listOf(pet) }) }), ['_embedded', 'pets']],
])('a list is found in its envelope', (list, path) => {
  expect(rolesOf(collection('/pets', pet, { list }))['GET /pets'].response.path).toEqual(path);
});

test('an item is found in its envelope, though it has a field of the same name', () => {
  const tag = object({ id: integer, tag: text });
  const role = rolesOf(collection('/tags', object({ tag }), { list: listOf(tag) }))['POST /tags'];
  expect([role.request.path, role.response.path]).toEqual([['tag'], ['tag']]);
});

test('examples alone are enough, and a format suffix or a last slash does not matter', () => {
  const example = (value) => ({ responses: { 200: json(undefined, value) } });
  expect(
    actionsOf({
      '/pets/': { get: example([{ id: 1 }]) },
      '/pets/{id}.json': { get: example({ id: 1 }), delete: {} },
    }),
  ).toEqual(['list', 'get', 'delete']);
});

test('a POST to an item updates it, and a PUT with no PATCH beside it may say that it does', () => {
  const write = returns(pet, { requestBody: json(pet), summary: 'Update a pet' });
  expect(actionsOf({ '/pets/{id}': { get: returns(pet), post: write, put: write } })).toEqual([
    'get',
    'update',
    'update',
  ]);
});

test('questions, actions and batches fit no pattern', () => {
  const paths = {
    '/weather/{city}': { get: returns(object({ id: integer, degrees: integer })) },
    '/pets/{id}/feed': { post: returns(pet) },
    '/jobs': { get: returns(listOf(pet)), post: { requestBody: json(listOf(pet)) } },
    '/v1/{name}': { get: returns(pet), delete: {} },
  };
  expect(actionsOf(paths)).toEqual([undefined, undefined, 'list', undefined, undefined, undefined]);
});
