import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { variables } from '../../../packages/site/variables.ts';
import { REPOSITORY } from '../../support/site.ts';
import { apis, operations } from './published.ts';

const linesWhere = (matches) => operations.filter(matches).map(({ line }) => line);

test('the descriptions hold exactly the listed operations', () => {
  const listed = readFileSync(new URL('operations.txt', import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
  expect(listed).toHaveLength(276);
  expect(operations.map(({ line }) => line).toSorted()).toEqual(listed.toSorted());
});

test.each(['operationId', 'summary', 'description'])('every operation has its own %s', (key) => {
  const values = operations.map((operation) => operation[key]);
  expect(linesWhere((operation, index) => !operation[key] || values.indexOf(operation[key]) < index)).toEqual(
    [],
  );
});

test('every operation belongs to one resource, which has a title and a description', () => {
  const isDescribed = ({ api, tags }) =>
    tags.length === 1 &&
    api.tags.some((tag) => tag.name === tags[0] && tag['x-displayName'] && tag.description);
  expect(linesWhere((operation) => !isDescribed(operation))).toEqual([]);
});

test('only the webhook trigger does without a token and a 401', () => {
  const open = ['apps POST /webhooks/{uuid}/trigger/'];
  expect(linesWhere(({ api, security = api.security }) => security.length === 0)).toEqual(open);
  expect(linesWhere(({ responses }) => !responses[401])).toEqual(open);
  for (const { description } of apis) {
    expect(description.components.securitySchemes.Token).toMatchObject({
      type: 'apiKey',
      in: 'header',
      name: 'Authorization',
      'x-prefix': 'Token ',
    });
  }
});

test('lists take page and page_size, but those of cron jobs take limit and offset', () => {
  const lists = operations.filter(({ responses }) =>
    responses[200]?.content?.['application/json']?.example?.hasOwnProperty('count'),
  );
  expect(lists.map(({ line }) => line)).toContain('apps GET /cronjobs/');
  for (const { line, parameters } of lists) {
    const paging = parameters
      .map(({ name }) => name)
      .filter((name) => /^(page|page_size|limit|offset)$/.test(name));
    expect([line, ...paging]).toEqual(
      line.includes('/cronjobs/') ? [line, 'limit', 'offset'] : [line, 'page', 'page_size'],
    );
  }
});

test("the product's name and hosts come from the site variables", () => {
  const sources = globSync('packages/site/openapi/**/*.yaml', { cwd: REPOSITORY, absolute: true });
  expect(sources).not.toEqual([]);
  const namesProduct = (file) => readFileSync(file, 'utf8').toLowerCase().includes(variables.productSlug);
  expect(sources.filter(namesProduct)).toEqual([]);

  for (const { name, description } of apis) {
    expect(description.servers).toEqual([{ url: variables.api[name] }]);
    expect(JSON.stringify(description).match(/\{\{.*?\}\}/g)).toBeNull();
  }
  expect(apis[0].description.components.schemas.Domain.properties).toHaveProperty(
    `is_managed_by_${variables.productSlug}`,
  );
});

test("redocly lint passes, with only the warnings that the API's shape causes", () => {
  const cli = join(REPOSITORY, 'node_modules/@redocly/cli/bin/cli.js');
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const problems = apis.flatMap(({ name, file }) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [cli, 'lint', file, '--format', 'json'], {
      cwd: REPOSITORY,
      env,
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
    return JSON.parse(stdout).problems.map(
      ({ ruleId, location }) => `${name} ${ruleId} ${location[0].pointer.replaceAll('~1', '/')}`,
    );
  });
  expect(problems).toEqual([
    // It needs no token, and no other error is known for it.
    'apps operation-4xx-response #/paths//webhooks/{uuid}/trigger//post/responses',
    // The platform has this shape, but which responses embed it is not known.
    'apps no-unused-components #/components/schemas/ApplicationSummary',
    // It could clash with by-code/{code}/ only if "by-code" were a UUID.
    'iam no-ambiguous-paths #/paths//organisation-invites/{uuid}/activate/',
  ]);
});
