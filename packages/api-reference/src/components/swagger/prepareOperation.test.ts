import { expect, test } from 'vitest';
import { json, object, text } from '../../../../../tests/support/sandbox.ts';
import { listOperations } from '../../model/operations.ts';
import { prepareOperation } from './prepareOperation.ts';

test('an example that breaks its schema is corrected for the sandbox, and stays as written for a real server', () => {
  const example = { name: 'Rex', note: null };
  const requestBody = json(object({ name: text, note: text, kind: { enum: ['dog'] } }, ['kind']), example);
  const document = { paths: { '/pets': { post: { requestBody } } } };
  const bodyFor = (start) =>
    JSON.parse(
      prepareOperation(document, listOperations(document)[0], start).requestBody.content['application/json']
        .example,
    );
  expect(bodyFor({ ids: [] })).toEqual({ name: 'Rex', kind: 'dog' });
  expect(bodyFor(undefined)).toEqual(example);
});
