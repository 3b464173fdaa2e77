import { expect, test } from 'vitest';
import { examplesOf } from '../samples/examples.ts';
import { exampleOf } from './example.ts';
import { flatten } from './flatten.ts';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const text = { type: 'string' };
const documentOf = (schemas) => ({ components: { schemas } });
const valuesOf = (document, schema) =>
  flatten(document, [schema]).choices[0].variants.map(({ value }) => value);

test('with no mapping, a discriminator holds the value that its variant allows', () => {
  const document = documentOf({
    CardPay: { properties: { method: { const: 'card' }, number: text } },
    BankPay: { allOf: [{ properties: { method: ref('BankMethod') } }] },
    BankMethod: { enum: ['bank'] },
    Cash: { properties: { method: text } },
    Voucher: { 'x-discriminator-value': 'gift' },
  });
  const inline = { properties: { method: { const: 'inline' } } };
  const oneOf = [...['CardPay', 'BankPay', 'Cash', 'Voucher'].map(ref), inline];
  const schema = { oneOf, discriminator: { propertyName: 'method' } };
  expect(valuesOf(document, schema)).toEqual(['card', 'bank', 'Cash', 'gift', 'inline']);
  expect(exampleOf(document, schema, 'request')).toEqual({ method: 'card', number: 'string' });
});

test('a discriminator that is a number stays one', () => {
  const document = documentOf({ Two: { properties: { version: { const: 2 } } } });
  const schema = { oneOf: [ref('Two')], discriminator: { propertyName: 'version' } };
  expect(exampleOf(document, schema, 'request')).toEqual({ version: 2 });
});

test('a discriminator offers every descendant and its default, and each names itself', () => {
  const subtype = (parent, field) => ({ allOf: [ref(parent), { properties: { [field]: text } }] });
  const document = documentOf({
    Pet: {
      properties: { kind: { enum: ['cat', 'dog', 'puppy'] } },
      discriminator: { propertyName: 'kind', defaultMapping: 'Other' },
    },
    Puppy: subtype('Dog', 'toy'),
    Dog: subtype('Pet', 'bark'),
    Other: {},
  });
  expect(valuesOf(document, ref('Pet'))).toEqual(['Other', 'dog', 'puppy']);
  expect(exampleOf(document, ref('Puppy'), 'response')).toEqual({
    kind: 'puppy',
    bark: 'string',
    toy: 'string',
  });
});

test('a stated example loses the fields that are not sent in its direction, at every depth', () => {
  const document = documentOf({
    User: { properties: { id: { readOnly: true }, password: { writeOnly: true }, name: text } },
  });
  const user = { id: 1, password: 'secret', name: 'Ada' };
  const schema = {
    properties: {
      owner: ref('User'),
      members: { items: ref('User') },
      byRole: { additionalProperties: ref('User') },
      either: { oneOf: [text, ref('User')] },
      pair: { prefixItems: [{}, ref('User')] },
    },
  };
  const around = (one) => ({
    owner: one,
    members: [one],
    byRole: { admin: one },
    either: one,
    pair: [user, one],
    free: user,
  });
  const example = around(user);
  for (const media of [{ schema, example }, { schema: { ...schema, example } }]) {
    const shown = (direction) => examplesOf(document, 'application/json', media, direction)[0].value;
    expect(shown('request')).toEqual(around({ password: 'secret', name: 'Ada' }));
    expect(shown('response')).toEqual(around({ id: 1, name: 'Ada' }));
  }
});

test('a large request has its required fields and those with examples, or else its first two', () => {
  const many = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`f${index}`, text]));
  const properties = { nested: { properties: many, required: ['f7'] }, ...many };
  const note = { ...text, example: 'Hello' };
  const sent = (schema) => exampleOf({}, schema, 'request');
  expect(sent({ properties: { ...properties, note }, required: ['nested', 'f9'] })).toEqual({
    nested: { f7: 'string' },
    f9: 'string',
    note: 'Hello',
  });
  expect(sent({ properties })).toEqual({ f0: 'string', f1: 'string' });
  expect(Object.keys(exampleOf({}, { properties }, 'response'))).toHaveLength(31);
});

test('a large request in a wrapper is not empty, though nothing in it is required', () => {
  const task = {
    properties: Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`f${index}`, text])),
  };
  const few = { f0: 'string', f1: 'string' };
  const sent = (schema) => exampleOf({}, schema, 'request');
  expect(sent({ properties: { data: task } })).toEqual({ data: few });
  expect(sent({ properties: { data: task }, required: ['data'] })).toEqual({ data: few });
  expect(sent({ type: 'array', items: task })).toEqual([few]);
  expect(sent({ oneOf: [task, text] })).toEqual(few);
});
