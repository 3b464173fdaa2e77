import { expect, test } from 'vitest';
import { isPlugin, misspelledHooks } from './pluginSchema.ts';

const hook = () => {};

test('a plugin is an object with a hook, which it may inherit', () => {
  expect([{ load: hook }, Object.create({ onPage: hook })].map(isPlugin)).toEqual([true, true]);
  expect([hook, null, 'blog', { name: 'a' }, { load: true }].filter(isPlugin)).toEqual([]);
});

test('only a method that is close to a hook gets a warning', () => {
  const plugin = { name: 'acme', onPage: hook, onFinnish: hook, loaded: hook, onSomethingOfItsOwn: hook };
  expect(misspelledHooks(plugin)).toEqual([
    { key: 'onFinnish', message: expect.stringContaining('Did you mean "onFinish"?') },
  ]);
});
