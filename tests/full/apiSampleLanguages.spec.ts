import { expect, test } from '@playwright/test';
import { LANGUAGES } from '../../packages/api-reference/src/model/samples/snippets.ts';
import { checkSamples } from '../support/samples/cases.ts';

for (const language of Object.keys(LANGUAGES)) {
  test(`the ${language} samples send the request’s bytes, and print the response`, async () => {
    test.slow();
    await checkSamples(language, expect);
  });
}
