// Serves a mock of each API in a built site: node scripts/mock.mjs <build folder>
import { publishedApis, startPrism } from './prism.mjs';

const out = process.argv[2] ?? 'dist';
const firstPort = Number(process.env.PORT ?? 4010);
const apis = publishedApis(out);
const results = await Promise.allSettled(
  apis.map(({ file }, index) => startPrism(file, firstPort && firstPort + index)),
);
const stopAll = () => results.forEach(({ value }) => value?.stop());

const failure = results.find(({ reason }) => reason)?.reason.message;
if (failure || apis.length === 0) {
  console.error(
    failure
      ? `${failure}\nIf a port is taken, set PORT to the first of ${apis.length} free ones.`
      : `${out} has no openapi.json. Build a site with an API first.`,
  );
  stopAll();
  process.exit(1);
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
console.log('Put one of these in place of a sample’s base URL. Any token will do. Ctrl+C stops them.');
for (const [index, { route }] of apis.entries()) console.log(`  ${results[index].value.url}  ${route}`);
