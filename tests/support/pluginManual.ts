import { basename } from 'node:path';
import { filesOf, pageOf } from './manual.ts';

export const examples = filesOf(pageOf('plugins.md'));

const names = Object.keys(examples)
  .filter((file) => /^plugins\/.*\.ts$/.test(file))
  .map((file) => basename(file, '.ts'));

/** A site with every plugin of the manual, and pages that give each some work. */
export const manualSite = {
  ...examples,
  'lectern.config.ts': `import { defineConfig } from '@lectern/builder';
${names.map((name) => `import { ${name} } from './plugins/${name}.ts';`).join('\n')}
export default defineConfig({ url: 'https://acme.example', company: 'Acme', plugins: [${names.join(', ')}] });`,
  'docs/index.mdx': `---
author: Ana
beta: true
has_notes: true
description: The start.
---
import Tabs from '@acme/Tabs';
import TabItem from '@acme/TabItem';

# Home

%% A private note.

See [the soup](../recipes/soup.mdx#steps), [the titles](/titles.json) and [the status](/status.json).

<Tabs><TabItem value="one" label="One">In a tab.</TabItem></Tabs>
`,
  'recipes/soup.mdx': `---
minutes: 20
description: A warm start.
---
import { Counter } from '@ui/Counter.jsx';

# Soup

It serves {2 + 2}.

## Steps

<Counter />
`,
  'src/ui/Counter.jsx': `import { useState } from 'react';
export function Counter() {
  const [count, setCount] = useState(0);
  return <button onClick={() => setCount(count + 1)}>{\`Stirred \${count} times\`}</button>;
}`,
};
