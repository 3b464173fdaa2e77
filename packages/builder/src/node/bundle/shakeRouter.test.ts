import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { shakeRouter } from './shakeRouter.ts';

/** The size of a bundle that uses these exports of the router. */
async function sizeOf(names, plugins) {
  const entry = fileURLToPath(new URL('./entry.js', import.meta.url));
  const source = {
    name: 'entry',
    resolveId: (id) => (id === entry ? id : null),
    load: (id) =>
      id === entry ? `import { ${names} } from 'react-router-dom'; console.log(${names});` : null,
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [source, ...plugins],
    build: { write: false, rolldownOptions: { input: entry, external: ['react', 'react-dom'] } },
  });
  return output[0].code.length;
}

test('a bundle loses the unused half of the router, and keeps what it imports', async () => {
  const shaken = await sizeOf('BrowserRouter', [shakeRouter]);
  expect(shaken).toBeLessThan((await sizeOf('BrowserRouter', [])) / 2);
  expect(await sizeOf('BrowserRouter, Link', [shakeRouter])).toBeGreaterThan(shaken + 1000);
});
