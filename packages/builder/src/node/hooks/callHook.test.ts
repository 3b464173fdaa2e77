import { describe, expect, test } from 'vitest';
import { InputError, UsageError } from '../model/problem.ts';
import { callHook, callHookSync } from './callHook.ts';

const origin = { root: '/site', placeOf: () => ({ file: '/site/lectern.config.ts', line: 4 }) };
const call = { plugin: { name: 'acme' }, hook: 'onPage', origin, page: '/a/' } as const;
const OPENING = '/site/lectern.config.ts:4: The plugin "acme" failed in "onPage" for /a/: ';

const failureOf = (thrown: unknown) => callHook(call, () => Promise.reject(thrown)).catch((error) => error);
const withStack = (message: string, ...frames: string[]) =>
  Object.assign(new Error(message), { stack: [message, ...frames].join('\n    at ') });

describe('the reason', () => {
  test.each([
    ['a string', 'No luck.', 'No luck.'],
    ['an object with a message', { message: 'No luck.' }, 'No luck.'],
    ['another object', { status: 404 }, '{ status: 404 }'],
    ['an object with no prototype', Object.create(null), '[Object: null prototype] {}'],
    ['undefined', undefined, 'undefined'],
    ['several lines', withStack('First.\n  Second.'), 'First. Second.'],
    ['a message that holds a stack trace', 'Error: x\n    at f (/a.js:1:1)', 'Error: x'],
    [
      'an error with no message',
      Object.assign(new TypeError(), { stack: 'TypeError\n    at f' }),
      'TypeError',
    ],
  ])('for %s is one line', async (_, thrown, reason) => {
    expect((await failureOf(thrown)).message).toBe(OPENING + reason);
  });

  test("ends with the first line of the site's own code", async () => {
    const error = withStack(
      'No luck.',
      'parse (/site/node_modules/yaml/index.js:9:1)',
      `check (${import.meta.url}:1:1)`,
      'async Object.onPage (file:///site/my%20plugins/acme.ts:7:3)',
      '/site/lectern.config.ts:2:1',
    );
    expect((await failureOf(error)).message).toBe(`${OPENING}No luck. (thrown at my plugins/acme.ts:7)`);
  });
});

test.each([new InputError({ file: 'a.md', line: 2, message: 'Wrong.' }), new UsageError('Wrong.')])(
  'an error that is meant for the user passes as it is: %s',
  async (error) => expect(await failureOf(error)).toBe(error),
);

test('a place takes the place of the config', () => {
  const place = { file: 'a.md', line: 3 };
  expect(() => callHookSync({ ...call, place }, () => JSON.parse('{'), String)).toThrow(
    /^a.md:3: The plugin/,
  );
});

test('a hook that cannot be waited for may not be async, and its rejection is handled', () => {
  expect(() => callHookSync(call, () => Promise.reject(new Error('Late.')), String)).toThrow(
    'Remove "async"',
  );
});
