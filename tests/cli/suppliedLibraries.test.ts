import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { siteOf } from '../support/cli.ts';

test("a site's code imports Lucide, Mermaid and the rest without installing them, and gets only what it uses", async () => {
  const site = siteOf({
    'docs/launch.mdx': "import { Launch } from './Launch.jsx';\n\n# Launch\n\n<Launch />",
    'docs/Launch.jsx': `import clsx from 'clsx';
import 'katex/dist/katex.min.css';
import { Rocket } from 'lucide-react';
import { matchPath } from 'react-router-dom';

export const Launch = () => (
  <button className={clsx(matchPath('/', '/') && 'home')} onClick={() => import('mermaid').then((one) => one.default.run())}><Rocket /></button>
);`,
  });
  await site.buildCleanly();
  expect(site.read('launch/index.html')).toMatch(/<button class="home"><svg [^>]*lucide-rocket/);
  const files = readdirSync(join(site.root, 'dist/assets'));
  const script = (start) =>
    site.read(`assets/${files.find((name) => name.startsWith(start) && name.endsWith('.js'))}`);
  expect(script('page-').length).toBeLessThan(10_000);
  expect(site.has(/assets\/mermaid-\w+\/mermaid\.js/.exec(script('mermaid-'))[0])).toBe(true);
});

test("Lucide's files for single icons need no install either", async () => {
  const site = siteOf({
    'docs/icons.mdx': `import Close from 'lucide-react/icons/x';
import Home from 'lucide-react/dist/esm/icons/home.mjs';
import { Sort } from './Sort.jsx';

# Icons

<Close /><Home /><Sort />`,
    'docs/Sort.jsx': "export { default as Sort } from 'lucide-react/icons/arrow-down-0-1';",
  });
  await site.buildCleanly();
  expect(site.read('icons/index.html')).toMatch(/lucide-x\b.*lucide-house.*lucide-arrow-down-0-1/s);
  const script = readdirSync(join(site.root, 'dist/assets')).find((name) => /^page-.*\.js$/.test(name));
  expect(site.read(`assets/${script}`).length).toBeLessThan(10_000);
});

test('a misspelled icon gets the nearest name, and no advice to install Lucide', async () => {
  const site = siteOf({
    'docs/icons.mdx': `import Rocket from 'lucide-react/icons/rockett';
import Up from 'lucide-react/dist/esm/icons/ArrowUp.mjs';
import Other from 'lucide-react/icons/qqqqqqqqqqqq';

# Icons

<Rocket /><Up /><Other />`,
  });
  const { stderr } = await site.build();
  expect(stderr).toMatch(/icons\.mdx:1: .* There is no icon "rockett"\. Did you mean "rocket"\?/);
  expect(stderr).toContain('There is no icon "ArrowUp". Did you mean "arrow-up"?');
  expect(stderr).toContain('There is no icon "qqqqqqqqqqqq". Use a name from https://lucide.dev/icons/.');
  expect(stderr).not.toContain('install');
});

test("a site's own copy of such a library comes first", async () => {
  const site = siteOf({
    'docs/own.mdx': "import { Rocket } from 'lucide-react';\n\n# Own\n\n<Rocket />",
    'node_modules/lucide-react/index.js': "export const Rocket = () => 'An older rocket';",
  });
  await site.buildCleanly();
  expect(site.read('own/index.html')).toContain('An older rocket');
  expect(readdirSync(join(site.root, 'dist/assets')).filter((name) => /mermaid/.test(name))).toEqual([]);
});
