import { join } from 'node:path';
import { chromium } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { Build } from '../../packages/builder/src/plugins/diff/builds/Build.ts';
import { Camera, VIEWS } from '../../packages/builder/src/plugins/diff/pixels/Camera.ts';
import { testLaunchOptions } from '../../scripts/browser.mjs';
import { siteOf } from '../support/cli.ts';

/** A GIF of one pixel, which is black in the first frame and white in the second. It plays once. */
function gif(frames) {
  const frame = (pixel) => `21f90400010000002c0000000001000100000202${pixel}0100`;
  const header = '47494638396101000100800000000000ffffff';
  return Buffer.from(`${header}${['44', '4c'].slice(0, frames).map(frame).join('')}3b`, 'hex');
}

/** Runs in a page. Records a video whose colour changes. */
async function recordVideo() {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  setInterval(() => {
    context.fillStyle = `hsl(${performance.now()} 100% 50%)`;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }, 20);
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
  const parts = [];
  await new Promise((resolve) => {
    recorder.addEventListener('dataavailable', ({ data }) => parts.push(data) === 5 && resolve());
    recorder.start(100);
  });
  return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
}

test('a video and an animated picture stand still in a screenshot', async () => {
  const browser = await chromium.launch(testLaunchOptions);
  onTestFinished(() => browser.close());
  const video = Buffer.from(await (await browser.newPage()).evaluate(recordVideo));
  const { root } = siteOf({
    'out/moving/index.html': '<img src="/moving.gif" width="99"><video src="/a.webm" autoplay muted loop>',
    'out/still/index.html': '<img src="/still.gif" width="99"><video>',
    'out/moving.gif': gif(2),
    'out/still.gif': gif(1),
    'out/a.webm': video,
  });
  const camera = await Camera.open(process.cwd());
  onTestFinished(() => camera.close());
  const [moving, still] = await camera.session(
    new Build(join(root, 'out'), '/'),
    VIEWS.Light,
    async (shoot) => [await shoot('/moving/'), await shoot('/still/')],
  );
  expect(Buffer.compare(moving, still)).toBe(0);
}, 120_000);
