import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAskHandler } from '../../packages/builder/src/plugins/ask/createAskHandler.ts';
import { createMcpHandler } from '../../packages/builder/src/plugins/mcp/createMcpHandler.ts';
import { agentSite } from '../support/agentSite.ts';
import { siteOf } from '../support/cli.ts';
import { modelServer } from '../support/loopback.ts';
import { config, createSite, lectern, LECTERN, serve } from '../support/site.ts';

const ENDPOINT = 'http://localhost/mcp';
/** The data files that release 0.1.0 wrote for `agentSite`, less its OpenAPI 3.2 parts. They must never be made again. */
const RELEASED = JSON.parse(readFileSync('tests/fixtures/released-site.json', 'utf8'));

const site = createSite(agentSite());
const released = createSite(RELEASED);
let preview;
beforeAll(async () => {
  await site.buildCleanly();
  preview = await serve('preview', site.root, '--mcp');
}, 120_000);
afterAll(() => [preview?.stop(), site.remove(), released.remove()]);

/** Gives the client, and a function that calls a tool. An error's text starts with "Error: ". */
async function connect(transport, options) {
  const client = new Client({ name: 'test', version: '1' }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  async function call(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return (isError ? 'Error: ' : '') + content[0].text;
  }
  return { client, call };
}
const overStdio = (...args) =>
  connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [LECTERN, 'mcp', ...args],
      stderr: 'ignore',
    }),
  );
const overHttp = (url) => connect(new StreamableHTTPClientTransport(new URL(url)));
function inProcess(options, clientOptions) {
  const handler = createMcpHandler(options);
  const fetch = (url, init) => handler(new Request(url, init));
  return connect(new StreamableHTTPClientTransport(new URL(ENDPOINT), { fetch }), clientOptions);
}

/** A host for these files, by their paths. `missing` answers for any other. */
async function host(files, missing = (response) => response.writeHead(404).end()) {
  const server = createServer(({ url }, response) =>
    files[url] ? response.end(files[url]) : missing(response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
const releasedFiles = () =>
  Object.fromEntries(Object.entries(RELEASED).map(([path, text]) => [encodeURI(`/help/${path}`), text]));

describe.each([
  ['this release', () => join(site.root, 'dist')],
  ['the first release', () => released.root],
])('a site built by %s', (_, folder) => {
  const open = async () => (await inProcess({ site: folder() })).call;

  test('search keeps to one version and one locale', async () => {
    const call = await open();
    const latest = await call('search_docs', { query: 'retention' });
    expect(latest).toContain('[Retention](/help/backups/#how-long): Kept for thirty days.');
    expect(latest).not.toContain('seven');
    expect(await call('search_docs', { query: 'retention', version: 'v1.0' })).toContain(
      '/help/1.0/backups/#how-long',
    );
    expect(await call('search_docs', { query: 'trente', locale: 'fr-CA' })).toContain(
      '[Sauvegardes](/help/fr/backups/)',
    );
    expect(await call('search_docs', { query: 'rewind' })).toMatch(/^Nothing matches/);
    expect(await call('search_docs', { query: 'a', version: '9' })).toMatch(
      /^Error: .*Use one of: 2\.0, 1\.0/,
    );
    expect(await call('search_docs', { query: 'a', locale: 'de' })).toMatch(/^Error: .*Use one of: en, fr/);
  });

  test("the pages are listed, those in an old version's closed categories too", async () => {
    const call = await open();
    const latest = await call('list_pages');
    expect(latest).toContain('- [Backups](/help/backups/): Keep a copy of your data.');
    expect(latest).not.toContain('1.0');
    expect(await call('list_pages', { version: '1.0' })).toContain('- [Tapes](/help/1.0/old/tapes/)');
    expect(await call('list_pages', { locale: 'fr' })).toContain('[Sauvegardes](/help/fr/backups/)');
    expect(await call('list_pages', { under: 'api' })).toMatch(/^(?!.*Backups).*\/help\/api\/anvils\//s);
  });

  test('a page is read by any spelling of its address, and through a redirect', async () => {
    const call = await open();
    for (const page of [
      '/help/backups/',
      'backups',
      '/backups.md',
      '/help/backups/index.md?x=1',
      'https://docs.acme.example/help/backups',
      '/copies/',
    ])
      expect(await call('read_page', { page }), page).toMatch(
        /^Source: \/help\/backups\/\nVersion: 2\.0\n\n# Backups\n.*acme restore/s,
      );
    for (const page of ['größe', '/help/gr%C3%B6%C3%9Fe/'])
      expect(await call('read_page', { page })).toContain('Any size.');
    expect(await call('read_page', { page: 'backup' })).toMatch(/^Error: .*Did you mean \/help\/backups\//);
  });

  test('the same page is read in another version or locale', async () => {
    const call = await open();
    expect(await call('read_page', { page: 'backups', version: '1.0' })).toMatch(/not the default.*seven/s);
    expect(await call('read_page', { page: '/1.0/backups/', version: 'latest' })).toContain('thirty');
    expect(await call('read_page', { page: '/help/fr/backups/' })).toContain('trente');
    expect(await call('read_page', { page: 'backups', locale: 'fr' })).toContain('trente');
    expect(await call('read_page', { page: 'größe', version: '1.0' })).toMatch(
      /^Error: Version 1\.0 does not have/,
    );
  });

  test('a section is read by its anchor or heading, with its subsections', async () => {
    const call = await open();
    const retention = await call('read_page', { page: 'backups#how-long' });
    expect(retention).toMatch(/\n## Retention\n.*acme backups list\n```$/s);
    expect(await call('read_page', { page: 'backups', section: '## retention' })).toBe(retention);
    expect(await call('read_page', { page: 'backups#example-1' })).toMatch(
      /\n### Example\n\nRun `acme restore`\.$/,
    );
    expect(await call('read_page', { page: 'backups#nope' })).toMatch(
      /^Error: .*\n- Retention\n- Example\n- Restore$/,
    );
  });

  test('an operation is read by its id, or its method and path', async () => {
    const call = await open();
    for (const operation of ['getAnvil', 'GET /anvils/{id}', 'get https://api.acme.example/v1/anvils/42/']) {
      const text = await call('read_api_operation', { operation });
      expect(text, operation).toMatch(
        /Base URL: https:\/\/api\.acme\.example\/v1.*`GET \/anvils\/\{id\}`.*`forge`/s,
      );
      expect(text).not.toContain('Melt');
    }
    expect(await call('read_api_operation', { operation: 'listAnvils' })).toMatch(
      /Ten at a time.*The anvils/s,
    );
    expect(await call('read_api_operation', { operation: '/anvils/{id}' })).toMatch(
      /^Error: Several.*Melt an anvil/s,
    );
    expect(await call('read_api_operation', { operation: 'meltAnvil' })).toMatch(
      /^Error: .*nearest.*\n- `DELETE/s,
    );
    expect(await call('read_api_operation', { api: 'Anvils API' })).toContain(
      '- `GET /anvils` (listAnvils): List anvils',
    );
  });

  test("an operation's JSON has the schemas that it needs, and no others", async () => {
    const { paths, components } = JSON.parse(
      await (
        await open()
      )('read_api_operation', { operation: 'getAnvil', format: 'openapi' }),
    );
    expect(Object.keys(paths['/anvils/{id}'])).toEqual(['parameters', 'get']);
    expect(Object.keys(components.schemas)).toEqual(['Anvil', 'Maker']);
  });
});

test('an operation with a method of its own is listed and read, also as JSON', async () => {
  const { call } = await inProcess({ site: join(site.root, 'dist') });
  expect(await call('read_api_operation', {})).toContain('`VERSION-CONTROL /anvils/{id}`');
  const operation = 'version-control /anvils/42';
  expect(await call('read_api_operation', { operation })).toMatch(/^#+ Track changes.*Tracked/ms);
  const { paths } = JSON.parse(await call('read_api_operation', { operation, format: 'openapi' }));
  expect(paths['/anvils/{id}']).toEqual({
    parameters: [expect.objectContaining({ name: 'id' })],
    additionalOperations: { 'VERSION-CONTROL': expect.objectContaining({ summary: 'Track changes' }) },
  });
});

describe('lectern mcp', () => {
  test("serves a site's folder over stdio, and tells the agent its versions and locales", async () => {
    const { client, call } = await overStdio(site.root);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      'search_docs',
      'list_pages',
      'read_page',
      'read_api_operation',
    ]);
    expect(client.getInstructions()).toMatch(
      /"Acme".*2\.0 \(the default\), 1\.0.*en \(English, the default\), fr/,
    );
    expect(await call('read_page', { page: 'backups' })).toContain('thirty');
  });

  test('serves a published site, from the URL of any of its pages', async () => {
    const { call } = await overStdio(`${preview.url}backups/`);
    expect(await call('search_docs', { query: 'retention' })).toContain(`(${preview.url}backups/#how-long)`);
    expect(await call('read_page', { page: 'größe', locale: 'fr' })).toContain('Any size.');
  });

  test('says so when there is no build, or the URL is of another kind of site', async () => {
    expect(await lectern(['mcp', siteOf({}).root])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('Run "lectern build" first'),
    });
    expect(await lectern(['mcp', await host({ '/': '<p>Hello' })])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is not a site that Lectern built'),
    });
  });
});

describe('--mcp', () => {
  test('has preview answer under the base, to local names only', async () => {
    expect(preview.log()).toContain(`The MCP server is at ${preview.url}mcp`);
    expect(await (await overHttp(`${preview.url}mcp`)).call('read_page', { page: 'backups' })).toContain(
      'thirty',
    );
    const sent = httpRequest(`${preview.url}mcp`, {
      method: 'POST',
      headers: { host: 'other.example' },
    }).end();
    expect((await once(sent, 'response'))[0].statusCode).toBe(403);
  });

  test('has dev answer from the sources, beside a page of the same name', async () => {
    const small = siteOf({ 'docs/mcp.md': '# Agents\n\nFirst text.' });
    const dev = await serve('dev', small.root, '--mcp');
    onTestFinished(dev.stop);
    const { call } = await overHttp(`${dev.url}mcp`);
    expect(await call('search_docs', { query: 'agents' })).toContain('First text.');
    small.write({ 'docs/mcp.md': '# Agents\n\nSecond text.' });
    await expect
      .poll(() => call('read_page', { page: 'mcp' }), { timeout: 20_000 })
      .toContain('Second text.');
    expect(await (await fetch(`${dev.url}mcp/`)).text()).toContain('Second text.');
  });
});

describe('the handler', () => {
  const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const post = (body, headers) =>
    new Request(ENDPOINT, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

  test('speaks the newest version of the protocol too', async () => {
    const { client, call } = await inProcess(
      { site: released.root },
      { versionNegotiation: { mode: 'auto' } },
    );
    expect(client.getNegotiatedProtocolVersion() >= '2026').toBe(true);
    expect(await call('read_page', { page: 'backups' })).toContain('thirty');
  });

  test.each([
    ['a GET', () => new Request(ENDPOINT), 405],
    ['a form', () => post(LIST, { 'content-type': 'text/plain' }), 415],
    ['broken JSON', () => post('{'), 400],
    ['a huge body', () => post({ ...LIST, padding: 'a'.repeat(100_000) }), 413],
    ['a page on another origin', () => post(LIST, { origin: 'https://other.example' }), 403],
    ['a batch of more calls than a minute allows', () => post(Array(121).fill(LIST)), 429],
  ])('refuses %s', async (_, request, status) => {
    expect((await createMcpHandler({ site: released.root })(request())).status).toBe(status);
  });

  test('limits each client, and lets a listed origin in', async () => {
    const origin = 'https://agent.example';
    const handler = createMcpHandler({
      site: released.root,
      rateLimit: { perClient: 1 },
      allowedOrigins: [origin],
    });
    const outcomes = [];
    for (const client of ['a', 'a', 'b']) {
      const { status, headers } = await handler(post(LIST, { origin, 'x-forwarded-for': client }));
      outcomes.push([status, headers.has('retry-after'), headers.get('access-control-allow-origin')]);
    }
    expect(outcomes).toEqual([
      [200, false, origin],
      [429, true, origin],
      [200, false, origin],
    ]);
  });

  test('reads nothing outside the build', async () => {
    const around = createSite({
      'private/index.md': '# Private',
      'private/index.json': RELEASED['backups/index.json'],
      'dist/404.html': RELEASED['404.html'],
    });
    onTestFinished(around.remove);
    const { call } = await inProcess({ site: join(around.root, 'dist') });
    for (const page of ['../private', '/help/%2e%2e/private', '/help/..%2fprivate', '..\\private'])
      expect(await call('read_page', { page }), page).toMatch(/^Error: There is no page/);
  });

  test("reads nothing outside a published site's base", async () => {
    const origin = await host({
      ...releasedFiles(),
      '/private/index.md': '# Private',
      '/private/index.json': RELEASED['backups/index.json'],
    });
    const { call } = await inProcess({ site: `${origin}/help/` });
    for (const page of ['../private', '%252e%252e/private', '.\t./private', '.%0a./private', '..%0d/private'])
      expect(await call('read_page', { page }), page).toMatch(/^Error: There is no page/);
  });

  test('gives a long page in parts that add up to it', async () => {
    const markdown = `# Long\n\n${'One more line of text.\n'.repeat(4000)}`;
    const { call } = await inProcess({
      site: `${await host({ ...releasedFiles(), '/help/backups/index.md': markdown })}/help`,
    });
    const parts = [];
    for (let offset = 0; offset !== undefined;) {
      const [, part, next] = /\n\n(.*?)(?:\n\[Cut off .* offset (\d+)\..*\])?$/s.exec(
        await call('read_page', { page: 'backups', offset }),
      );
      parts.push(part);
      offset = next && Number(next);
    }
    expect([parts.length, parts.join('') === markdown]).toEqual([3, true]);
  });

  test('a host that sends a page for every missing file misleads no tool', async () => {
    const origin = await host(releasedFiles(), (response) => response.end('<!DOCTYPE html><p>Home'));
    const { call } = await inProcess({ site: `${origin}/help/` });
    expect(await call('read_page', { page: 'nope' })).toMatch(/^Error: There is no page/);
    expect(await call('read_api_operation')).toContain('listAnvils');
  });

  test('a failing host is reported to the owner, not to the client, and is asked again', async () => {
    const files = {};
    const onError = vi.fn();
    const options = {
      site: `${await host(files, (response) => response.writeHead(500).end())}/help/`,
      onError,
    };
    const handler = createMcpHandler(options);
    expect((await handler(post(LIST))).status).toBe(502);
    files['/help/404.html'] = RELEASED['404.html'];
    expect((await handler(post(LIST))).status).toBe(200);
    expect(await (await inProcess(options)).call('read_page', { page: 'backups' })).toBe(
      'Error: The docs cannot be read at the moment.',
    );
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
      expect.stringContaining('500'),
      expect.stringContaining('500'),
    ]);
  });

  test('a site with no search index is searched through its Markdown', async () => {
    const plain = siteOf({
      'lectern.config.ts': config({ search: false }),
      'docs/backups.md': '# Backups\n\n## Retention\n\nThe copies are kept for thirty days.',
      'docs/logs.md': '# Logs\n\nThe logs are not in the backups.',
    });
    await plain.buildCleanly();
    const { call } = await inProcess({ site: join(plain.root, 'dist') });
    expect(await call('search_docs', { query: 'the retention of backups' })).toMatch(
      /^1\. \[Backups\]\(\/backups\/\)\n.*thirty days/,
    );
  });

  test('Ask AI reads a published site of the first release too', async () => {
    const model = await modelServer();
    onTestFinished(model.stop);
    const handler = createAskHandler({
      site: `${await host(releasedFiles())}/help/`,
      url: model.url,
      apiKey: 'key',
      model: 'small',
    });
    expect(
      await (
        await handler(post({ question: 'What is the retention?', versions: { default: '2.0' } }))
      ).text(),
    ).toMatch(/backups\/#how-long.*"done"/s);
    expect(model.requests[0].body.messages[0].content).toContain('thirty days');
  });
});
