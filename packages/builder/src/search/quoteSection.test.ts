import { expect, test } from 'vitest';
import { quoteSection } from './quoteSection.ts';

const quote = (page: string, heading?: string, text = '', matched: string[] = []) =>
  quoteSection(page, { heading, text, matched });
const paragraphs = (count: number) =>
  Array(count).fill('Some words about the subject. '.repeat(10).trim()).join('\n\n');
const WARNING = '> **Warning: Data loss**\n>\n> This overwrites the database.';
const STEPS = '1. Open it.\n\n   ```sh\n   acme open\n\n   acme check\n   ```\n\n2. Close it.';

test('a section keeps its lists, code and subsections, and gets the warning at the top of its page', () => {
  const section = `${STEPS}\n\n### Then\n\nWait.`;
  const page = `# Restore\n\nAn opening.\n\n${WARNING}\n\n## By hand\n\n${section}\n\n## Other\n\nNo.`;
  expect(quote(page, 'By hand')).toEqual({ markdown: `${WARNING}\n\n${section}`, isCut: false });
});

test("a page's short opening is followed by its sections", () => {
  expect(quote(`# Back up\n\nAn opening.\n\n## By hand\n\n${STEPS}`)?.markdown).toBe(
    `An opening.\n\n## By hand\n\n${STEPS}`,
  );
});

test('one numbered step brings the others', () => {
  const steps =
    '## Step 1: Stop\n\nA.\n\n## Step 2: Copy\n\nB.\n\n### Options\n\nC.\n\n## Step 3: Start\n\nD.';
  expect(quote(`# Move\n\n## Before\n\nNo.\n\n${steps}\n\n## After\n\nNo.`, 'Step 2: Copy')?.markdown).toBe(
    steps,
  );
  expect(quote('# Log\n\n## Release 1\n\nA.\n\n## Release 9\n\nB.', 'Release 9')?.markdown).toBe('B.');
});

test('a long section is cut between blocks, never after a lead-in, and keeps its warning', () => {
  const long = `\`\`\`sh\n${'acme run\n'.repeat(700)}\`\`\``;
  const page = `# A\n\n## B\n\n${paragraphs(7)}\n\n${STEPS}\n\nRun this:\n\n${long}\n\n${WARNING}`;
  expect(quote(page, 'B')).toEqual({ markdown: `${WARNING}\n\n${paragraphs(7)}\n\n${STEPS}`, isCut: true });
});

test('in a long section, the part that matched is quoted', () => {
  const page = `# A\n\n## B\n\n${paragraphs(20)}\n\nSet the quota.`;
  expect(quote(page, 'B', '', ['quota'])).toEqual({ markdown: 'Set the quota.', isCut: true });
});

test('of two sections with one heading, the one with the text is quoted', () => {
  const page = '# A\n\n## Example\n\nFirst one.\n\n## Example\n\nSecond one.';
  expect(quote(page, 'Example', 'Second one.')?.markdown).toBe('Second one.');
  expect(quote(page, 'Missing')).toBeUndefined();
});
