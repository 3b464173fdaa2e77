import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { parseSafely } from './parseSafely.ts';
import { parseTimeLimit } from './parseTimeLimit.ts';

vi.mock('node:child_process', async (original) => {
  const actual = await original<typeof import('node:child_process')>();
  return { ...actual, fork: vi.fn(actual.fork) };
});

const parse = (text: string) => parseSafely({ text, format: 'mdx', inlineMath: false });

test.skipIf(process.platform === 'win32')(
  'a page is read though the parser is paused for longer than the limit',
  async () => {
    await parse('Starts the process');
    const pid = String(vi.mocked(fork).mock.results.at(-1)?.value.pid);
    const pause = spawn('sh', ['-c', 'kill -STOP $0; echo; sleep 5; kill -CONT $0', pid]);
    await once(pause.stdout, 'data');
    expect(await parse('<A />')).toHaveProperty('tree');
  },
);

test('a page that hangs the parser is given up, and the next is read', async () => {
  // MDX reads the open template again at each brace.
  const [hostile, next] = await Promise.all([parse(`{\`${'}'.repeat(200_000)}`), parse('<B />')]);
  expect(hostile).toEqual({ gaveUpAfter: 4 });
  expect(next).toHaveProperty('tree');
});

test('a parser that could not be started is started again for the same page', async () => {
  await parse('<Starts />');
  const running = vi.mocked(fork).mock.results.at(-1)?.value;
  running.kill('SIGKILL');
  await once(running, 'close');
  const actual = await vi.importActual<typeof import('node:child_process')>('node:child_process');
  vi.mocked(fork).mockImplementationOnce((file) => actual.fork(file, { execPath: '/no/such/node' }));
  await expect(parse('<Again />')).rejects.toThrow('The parser did not start.');
  expect(await parse('<Again />')).toHaveProperty('tree');
});

test.each([
  ['a usual page', 'Some text\n'.repeat(500), 4],
  ['a long page', 'Some text\n'.repeat(30_000), 24],
  ['the longest page', 'Some text\n'.repeat(200_000), 60],
  ['one endless line', 'Some text '.repeat(200_000), 4],
])('the time for %s suits its size', (_name, text, seconds) => {
  expect(parseTimeLimit(text)).toBe(seconds);
});
