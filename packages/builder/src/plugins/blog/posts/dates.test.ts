import { expect, test } from 'vitest';
import { parseDate } from './dates.ts';

test.each([
  '2025-03-08',
  '2025-3-8',
  '2025/03/08',
  ' 2025.03.08 ',
  '8 March 2025',
  'Mar. 8th, 2025',
  'march 8 2025',
])('"%s" is midnight in UTC on that day', (written) => {
  expect(parseDate(written)).toEqual({ day: '2025-03-08', time: Date.parse('2025-03-08T00:00Z') });
});

test.each([
  ['2025-03-08T14:30', '2025-03-08T14:30Z'],
  ['2025-03-08 14:30:15.5Z', '2025-03-08T14:30:15.500Z'],
  ['2025-03-08 23:30:00 -0800', '2025-03-09T07:30Z'],
  ['2025-03-08T00:30+05:30', '2025-03-07T19:00Z'],
])('"%s" keeps the day that its author wrote', (written, moment) => {
  expect(parseDate(written)).toEqual({ day: '2025-03-08', time: Date.parse(moment) });
});

test.each(['03/04/2025', '2025-02-30', '2025-13-01', '2025-03-08T10:75', '8 Smarch 2025', '2025', 'soon'])(
  '"%s" is not a date',
  (written) => expect(parseDate(written)).toBeUndefined(),
);
