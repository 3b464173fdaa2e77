// Prism reads the descriptions with code of its own, so it is an independent check of the samples.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { globSync } from 'tinyglobby';
import { publishedApis, startPrism } from '../../scripts/prism.mjs';
import { codeOf } from '../support/openapi.ts';
import { createSite, REPOSITORY } from '../support/site.ts';

const out = join(REPOSITORY, 'packages/site/dist');
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const apis = publishedApis(out).map((api) => ({
  ...api,
  baseUrl: readJson(api.file).servers[0].url,
  operations: globSync('*/index.json', { cwd: join(out, api.route), absolute: true })
    .flatMap((file) => readJson(file).page.content[0].body)
    .flatMap((node) => node.props?.operation ?? []),
}));

test('the pages show all 276 operations', () => {
  expect(apis.flatMap(({ operations }) => operations)).toHaveLength(276);
});

for (const { route, file, baseUrl, operations } of apis) {
  test(`Prism accepts each curl sample of ${route}, and none without its token`, async () => {
    test.slow();
    const prism = await startPrism(file, 0, '--errors');
    const folder = createSite({});

    async function send(sample) {
      expect(sample.startsWith(`curl '${baseUrl}/`)).toBe(true);
      for (const [, name] of sample.matchAll(/--(?:form '[^=']+=|data-binary ')@([^';]+)/g))
        folder.write({ [name]: 'A file' });
      const command = `${sample.replace(baseUrl, prism.url)} --silent --write-out '\\n%{http_code}'`;
      const { stdout } = await promisify(execFile)('sh', ['-c', command], {
        cwd: folder.root,
        env: { PATH: process.env.PATH },
      });
      return { status: stdout.slice(-3), body: stdout.slice(0, 600) };
    }

    try {
      for (const { method, path, samples, responses } of operations) {
        const sample = codeOf(samples[0]);
        const { status, body } = await send(sample);
        expect.soft(status, `${method} ${path}: ${body}`).toBe(responses[0].status);
        expect.soft(Number(status), `${method} ${path}`).toBeLessThan(400);
        const anonymous = sample.replace(/--header 'Authorization: [^']*'/, '');
        if (anonymous !== sample)
          expect.soft((await send(anonymous)).status, `${method} ${path} with no token`).toBe('401');
      }
    } finally {
      prism.stop();
      folder.remove();
    }
  });
}
