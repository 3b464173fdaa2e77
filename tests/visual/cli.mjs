import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readBaselines, storyOf, writeBaselines } from './baselines.mjs';
import { captureStories } from './capture.mjs';
import { findChanges, findUnacceptedChanges, isSamePicture } from './compare.mjs';
import { baselinesChangedSince, hasStorybook, lastAcceptingCommit } from './history.mjs';
import { describeRenderer, launchRenderer } from './renderer.mjs';
import { clearReport, writeReport } from './report.mjs';
import { buildStorybook, buildStorybookAt } from './storybook.mjs';

const HELP = `Compares a screenshot of every story with its baseline.

npm run test:visual -- [options]

  --update           Accept what is rendered now as the baselines
  --filter TEXT      Only stories whose id contains the text, such as content-tabs
  --against COMMIT   Compare with that commit, rendered by this browser
  --storybook DIR    Use this static Storybook instead of building one`;

/** Photographs the stories as they were at a commit. One that was missing or broken then has no picture. */
const shotsAt = async (browser, commit, wanted) =>
  hasStorybook(commit) ? (await captureStories(browser, buildStorybookAt(commit), wanted)).shots : new Map();

/** Of the differences from another browser's baselines, those that come from our code. */
async function ownChanges(browser, commit, differences, shots, baselines) {
  const stories = new Set(differences.map(({ name }) => storyOf(name)));
  const before = await shotsAt(browser, commit, (id) => stories.has(id));
  const after = new Map([...shots].filter(([name]) => stories.has(storyOf(name))));
  return findUnacceptedChanges(await findChanges(before, after), baselines, baselinesChangedSince(commit));
}

async function run(browser, { update, filter = '', against, storybook }) {
  const wanted = (id) => id.includes(filter.toLowerCase());
  const renderer = await describeRenderer(browser);
  const baselines = readBaselines(wanted);
  const isSameRenderer = baselines.renderer === renderer;
  if (update && filter && baselines.renderer && !isSameRenderer)
    throw new Error(
      `The baselines come from ${baselines.renderer}, and this is ${renderer}. Update all of them: leave out --filter.`,
    );
  if (!update && !against && !baselines.renderer)
    throw new Error('There are no baselines yet. Record them with: npm run test:visual -- --update');

  const expected = against ? await shotsAt(browser, against, wanted) : new Map(baselines.shots);
  const folder = storybook ? resolve(storybook) : buildStorybook();
  const { shots, failures } = await captureStories(
    browser,
    folder,
    wanted,
    (name, picture) => expected.has(name) && isSamePicture(expected.get(name), picture),
  );
  // A broken story fails the run, and keeps the baselines that it has.
  for (const name of expected.keys()) if (failures.has(storyOf(name))) expected.delete(name);
  for (const [id, reason] of failures) console.error(`  broken  ${id}: ${reason}`);
  if (failures.size > 0) process.exitCode = 1;
  if (shots.size + expected.size + failures.size === 0)
    throw new Error(`No story's id contains "${filter}".`);

  let changes = await findChanges(expected, shots);
  let reference = against ? `commit ${against}` : 'the baselines';
  if (changes.length > 0 && !isSameRenderer && !update && !against) {
    console.log(`The baselines come from ${baselines.renderer}, and this is ${renderer}.`);
    const commit = lastAcceptingCommit();
    reference = `commit ${commit}`;
    changes = await ownChanges(browser, commit, changes, shots, baselines.shots);
  }
  const summary = `${shots.size} screenshots, ${changes.length} different from ${reference}`;
  for (const { kind, name } of changes) console.log(`  ${kind.padEnd(7)} ${name}`);
  console.log(`${summary}. Broken stories: ${failures.size}.`);
  if (changes.length > 0) console.log(`Before, after and difference: ${await writeReport(changes, summary)}`);

  if (update) {
    await writeBaselines(renderer, changes);
    console.log('The baselines are written. Commit tests/visual/baselines.');
  } else if (changes.length > 0) {
    if (!against) console.log('If that is intended: npm run test:visual -- --update');
    process.exitCode = 1;
  }
}

let browser;
try {
  const text = { type: 'string' };
  const flag = { type: 'boolean' };
  const { values } = parseArgs({
    // npm and pnpm each pass on the `--` that they were given.
    args: process.argv.slice(2).filter((arg) => arg !== '--'),
    options: { update: flag, help: flag, filter: text, against: text, storybook: text },
  });
  if (values.update && values.against) throw new Error('Use either --update or --against.');
  if (values.help) console.log(HELP);
  else {
    clearReport();
    browser = await launchRenderer();
    await run(browser, values);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await browser?.close();
}
