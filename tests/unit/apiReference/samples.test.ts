import { expect, test } from 'vitest';
import { findPython } from '../../../scripts/python.mjs';
import { checkSamples } from '../../support/samples/cases.ts';

// `npm run test:full` installs what is missing, and runs the same cases in all eight languages.
for (const language of ['curl', 'python', 'javascript']) {
  test.skipIf(language === 'python' && !findPython())(
    `the ${language} samples send the request’s bytes, and print the response`,
    () => checkSamples(language, expect),
  );
}
