import { expect, test } from 'vitest';
import { compileApiSite } from '../../support/apiSite.ts';
import { codeOf, ok, openapi } from '../../support/openapi.ts';

const siteWith = (get, options, files) =>
  compileApiSite(
    { 'openapi.yaml': openapi({ paths: { '/things': { get: { responses: ok, ...get } } } }), ...files },
    [options],
  );

test('the config chooses the languages, and a page holds only the first and the usual three', async () => {
  const site = await siteWith({}, { languages: ['go', 'ruby', 'curl', 'csharp', 'ruby'] });
  const [{ samples }] = site.operations();
  expect(samples.map(({ label, lines, url }) => [label, lines.length > 0, url !== undefined])).toEqual([
    ['Go', true, false],
    ['Ruby', false, true],
    ['curl', true, false],
    ['C#', false, true],
  ]);
});

test('a language that has no samples is an error', async () => {
  const { errors } = await siteWith({}, { languages: ['curl', 'cobol'] });
  expect(errors).toEqual([
    expect.stringContaining('There are no samples in "cobol". The languages are curl, python,'),
  ]);
});

test('an author’s sample replaces ours in its language, or gets a tab of its own, in guides too', async () => {
  const own = [
    { lang: 'Shell', label: 'Shop CLI', source: { $ref: './list.sh' } },
    { lang: 'Python', source: 'shop.things.list("<b>")\n' },
    { lang: 'Python', source: 'await shop.things.list()' },
    { lang: 'C++', source: 'list();' },
  ];
  const script = '#!/bin/sh\nshop things list --where "a: [b"\n  | head';
  const site = await siteWith(
    { 'x-codeSamples': own },
    {},
    {
      'list.sh': `${script}\n`,
      'docs/guide.mdx': '<OperationSample method="GET" path="/things" />',
    },
  );
  expect([...site.errors, ...site.warnings]).toEqual([]);
  const [{ samples }] = site.operations();
  expect(samples.map(({ label, language }) => `${label}: ${language}`)).toEqual([
    'curl: bash',
    'Python: python',
    'JavaScript: javascript',
    'Shop CLI: bash',
    'Python 2: python',
    'C++: cpp',
  ]);
  expect([codeOf(samples[1]), codeOf(samples[3])]).toEqual(['shop.things.list("<b>")', script]);
  expect(JSON.stringify(site.pages.get('/guide/').data)).toContain('Shop CLI');
});

test('an optional parameter shows its examples, and is not sent', async () => {
  const parameters = [
    { name: 'status', in: 'query', schema: { type: 'string' }, example: 'open' },
    {
      name: 'size',
      in: 'query',
      schema: { type: 'integer' },
      examples: { few: { value: 1 }, many: { value: 50 } },
    },
    { name: 'tags', in: 'query', schema: { type: 'array', examples: [['a', 'b']] } },
    { name: 'plain', in: 'query', schema: { type: 'string' } },
  ];
  const [operation] = (await siteWith({ parameters })).operations();
  expect(operation.parameters[0].fields.map(({ facts }) => facts)).toEqual([
    [{ label: 'Example', values: ['open'] }],
    [{ label: 'Example', values: ['1', '50'] }],
    [{ label: 'Example', values: ['["a","b"]'] }],
    undefined,
  ]);
  expect(codeOf(operation.samples[0])).toBe(`curl 'https://shop.example/v1/things'`);
});
