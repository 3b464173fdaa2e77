import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeJson } from '../../packages/api-reference/src/model/json.ts';
import { listOperations } from '../../packages/api-reference/src/model/operations.ts';
import { sampleRequest } from '../../packages/api-reference/src/model/samples/request.ts';
import { answer } from '../../packages/api-reference/src/sandbox/answer.ts';

const operations = ['apps', 'iam', 'billing', 'legacy'].flatMap((api) => {
  const document = JSON.parse(readFileSync(`packages/site/dist/api/${api}/openapi.json`, 'utf8'));
  return listOperations(document).map((operation) => ({ api, document, operation }));
});

function bodyOf(sample) {
  if (sample?.kind === 'json') return writeJson(sample.value);
  if (sample?.kind === 'file') return new Blob(['…']);
  if (sample?.kind === 'form') return sample.pairs.map(({ encoded }) => encoded).join('&');
  if (!sample?.parts) return sample?.text;
  const form = new FormData();
  for (const { name, value } of sample.parts) form.append(name, value);
  return form;
}

/** The sandbox's reply to the documented sample of each operation. */
function replies(keepsHeader = () => true) {
  return operations.map(({ api, document, operation }) => {
    const { method, url, headers, body } = sampleRequest(document, operation);
    const kept = Object.fromEntries(Object.entries(headers).filter(([name]) => keepsHeader({ name })));
    const reply = answer(document, operation, { method, url, headers: kept, body: bodyOf(body) });
    return { name: `${api} ${method} ${operation.path}`, ...reply };
  });
}

test('the sandbox accepts the sample of every Stratus operation', () => {
  expect(operations).toHaveLength(276);
  expect(replies().filter(({ status }) => status >= 300)).toEqual([]);
});

test('it refuses each without the token, but for the one that is public', () => {
  const admitted = replies(({ name }) => name !== 'Authorization').filter(({ status }) => status !== 401);
  expect(admitted.map(({ name }) => name)).toEqual(['apps POST /webhooks/{uuid}/trigger/']);
});
