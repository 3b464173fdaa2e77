import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snippetOf } from '../../../packages/api-reference/src/model/samples/snippets.ts';
import { flatten } from '../../../packages/api-reference/src/model/schema/flatten.ts';
import { findPython } from '../../../scripts/python.mjs';
import { ref } from '../../support/openapi.ts';

const settings = { seed: 20260101, numRuns: 200 };

const NAMES = ['A', 'B', 'C', 'D', 'E'];
const FIELDS = ['id', 'name', 'size', 'constructor'];

/** Schemas that extend each other in any way, loops included. */
const schemaSets = fc.record(
  Object.fromEntries(
    NAMES.map((name) => [
      name,
      fc.record({
        fields: fc.subarray(FIELDS),
        required: fc.subarray(FIELDS),
        parents: fc.shuffledSubarray(NAMES, { maxLength: 2 }),
        minimum: fc.nat(9),
        maximum: fc.integer({ min: 10, max: 19 }),
      }),
    ]),
  ),
);

test('a flattened schema has the fields and the strictest bounds of all that it extends, each once', () => {
  fc.assert(
    fc.property(schemaSets, (set) => {
      const schemas = Object.fromEntries(
        Object.entries(set).map(([name, { fields, parents, ...keywords }]) => {
          const properties = Object.fromEntries(fields.map((field) => [field, { title: name }]));
          return [name, { ...keywords, properties, allOf: parents.map(ref) }];
        }),
      );
      const document = { components: { schemas } };
      const before = JSON.stringify(document);

      for (const name of NAMES) {
        const reached = new Set([name]);
        for (const one of reached) for (const parent of set[one].parents) reached.add(parent);
        const parts = [...reached].map((one) => set[one]);
        const flat = flatten(document, [ref(name)]);
        expect(
          [...flat.properties]
            .flatMap(([field, list]) => list.map(({ title }) => `${title}.${field}`))
            .sort(),
        ).toEqual([...reached].flatMap((one) => set[one].fields.map((field) => `${one}.${field}`)).sort());
        expect(flat.required).toEqual(new Set(parts.flatMap(({ required }) => required)));
        expect([flat.name, flat.keywords.minimum, flat.keywords.maximum]).toEqual([
          name,
          Math.max(...parts.map(({ minimum }) => minimum)),
          Math.min(...parts.map(({ maximum }) => maximum)),
        ]);
      }
      expect(JSON.stringify(document)).toBe(before);
    }),
    settings,
  );
});

const SIGNS = [...`'"\`\\$@&;#!{}%ü😀 a`, '$&', '${a}', '$(echo b)', '\\n', ': true', 'null'];
const textOf = (signs) =>
  fc.array(fc.constantFrom(...signs), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
const [line, lines] = [textOf(SIGNS), textOf([...SIGNS, '\n', '\t', '\u2028'])];

const requests = fc.sample(
  fc.record({
    method: fc.constant('POST'),
    url: line.map((query) => `https://shop.example/things?q=${query}`),
    headers: line.map((value) => ({ 'X-Note': `a${value}z` })),
    body: fc.oneof(
      lines.map((text) => ({ kind: 'text', text })),
      fc
        .tuple(lines, lines)
        .map(([key, text]) => ({ kind: 'json', value: { [key]: [text, null, true, 1.5] } })),
    ),
  }),
  settings,
);

const samplesIn = (language) => requests.map((request) => snippetOf(request, language).code);

/** Each sample runs against a stand-in for its client, which gives the URL, the header and the body. */
function expectUnchanged(sent) {
  expect(sent).toHaveLength(requests.length);
  for (const [index, { url, headers, body }] of requests.entries()) {
    const [sentUrl, header, text] = sent[index];
    expect([sentUrl, header, body.kind === 'json' ? JSON.parse(text) : text]).toEqual([
      url,
      headers['X-Note'],
      body.value ?? body.text,
    ]);
  }
}

test('any text reaches curl as it was written', () => {
  const input = [`curl() { printf '%s\\0' "$@"; printf '\\1'; }`, ...samplesIn('curl')].join('\n');
  const calls = execFileSync('sh', { input, encoding: 'utf8' }).split('\u0001').slice(0, -1);
  expectUnchanged(
    calls.map((call) => {
      const args = call.split('\0');
      const after = (flag) => args[args.indexOf(flag) + 1];
      // After `--data`, curl would read `@name` as a file.
      const body = args.includes('--data-raw') ? after('--data-raw') : after('--data').replace(/^@.*/s, '');
      return [args[0], after('--header').replace('X-Note: ', ''), body];
    }),
  );
});

test('any text reaches fetch as it was written', () => {
  const input = [
    'const sent = [];',
    `const fetch = (url, { headers, body }) => (sent.push([url, headers['X-Note'], body]), new Response());`,
    'const console = { log() {} };',
    ...samplesIn('javascript').map((code) => `{\n${code}\n}`),
    'process.stdout.write(JSON.stringify(sent));',
  ].join('\n');
  expectUnchanged(JSON.parse(execFileSync(process.execPath, ['--input-type=module'], { input })));
});

test('any text reaches Python’s requests as it was written', () => {
  const input = [
    'import sys, types',
    'from json import dumps',
    'sent = []',
    'def post(url, headers, data=None, json=None):',
    '    sent.append([url, headers["X-Note"], data.decode() if data else dumps(json)])',
    '    return types.SimpleNamespace(status_code=200, text="")',
    'def print(*_): pass',
    'sys.modules["requests"] = types.SimpleNamespace(post=post)',
    ...samplesIn('python'),
    'sys.stdout.write(dumps(sent))',
  ].join('\n');
  expectUnchanged(JSON.parse(execFileSync(findPython(), { input })));
});
