import { isFile } from '../files/paths.ts';
import { messageOf, UsageError } from '../model/problem.ts';
import { CHROMIUM_ARGS, findChromium } from './findChromium.ts';
import { requireOptional } from './requireOptional.ts';

const HOW_TO_GET_ONE = `Install Chrome from https://www.google.com/chrome/, or your system's Chromium, or run:

  npx playwright-core install chromium

If you have one in an unusual place, set the variable CHROMIUM to the path of its program.`;

/**
 * Starts the user's Chromium or Chrome with the optional package `playwright-core`. The caller names that package's
 * type `Browser`, so that the toolkit's own types do not need it.
 */
export async function launchChromium<Browser>(
  need: { root: string; neededBy: string },
  args: string[] = [],
): Promise<Browser> {
  const { chromium } = requireOptional<typeof import('playwright-core')>({
    name: 'playwright-core',
    ...need,
  });
  const executablePath = findChromium(chromium.executablePath());
  if (!executablePath)
    throw new UsageError(`${need.neededBy} needs Chromium or Chrome, and found neither. ${HOW_TO_GET_ONE}`);
  if (!isFile(executablePath))
    throw new UsageError(
      `The variable CHROMIUM is "${executablePath}", which is not a file. Set it to the path of the browser's program, or unset it.`,
    );
  try {
    return (await chromium.launch({ executablePath, args: [...CHROMIUM_ARGS, ...args] })) as Browser;
  } catch (error) {
    const lines = messageOf(error).split('\n');
    // What the browser itself wrote, such as the name of a missing library, says more than Playwright's summary.
    const cause = lines.find((line) => line.includes('[err]'))?.replace(/.*\[err\] */, '') ?? lines[0];
    throw new UsageError(`The browser ${executablePath} did not start: ${cause}\n${HOW_TO_GET_ONE}`);
  }
}
