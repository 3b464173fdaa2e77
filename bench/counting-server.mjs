// Serves a build for search.mjs, and answers each message with the files that it has served since the last.
// It is a process of its own: in Playwright's, a response would wait while the browser's events are handled.
import { builtFiles } from '../packages/builder/dist/node/serve/preview.js';
import { serve } from '../packages/builder/dist/node/serve/server.js';

const files = builtFiles(process.argv[2]);
const served = new Set();

function find(path) {
  const found = files.find(path);
  if (found) served.add(found.file);
  return found;
}

process.on('message', () => {
  process.send([...served]);
  served.clear();
});
process.on('disconnect', () => process.exit());
process.send(await serve({ ...files, find }, 0));
