import { expect, test } from 'vitest';
import { unknownKeysMessage, wrongValueMessage } from './valueMessages.ts';

test.each([
  [undefined, 'is missing. It must be a number.'],
  [null, 'must be a number, not null.'],
  ['8', 'must be a number, not "8".'],
  ['x'.repeat(500), `must be a number, not "${'x'.repeat(59)}.`],
  [[8], 'must be a number, not a list.'],
  [{}, 'must be a number, not an object.'],
  [() => 8, 'must be a number, not a function.'],
])('a wrong value is shown briefly (%#)', (value, message) => {
  expect(wrongValueMessage('a number', value)).toBe(message);
});

test('unknown keys are listed, with a suggestion where there is one', () => {
  const suggest = (key: string) => (key === 'acent' ? 'accent' : undefined);
  expect(unknownKeysMessage(['acent', 'shadow'], ['accent', 'gray'], suggest)).toBe(
    'has no key "acent" (did you mean "accent"?) or "shadow". The valid keys are accent, gray.',
  );
});
