import { PNG } from './site.ts';

export const blogConfig = (blogs, settings = '') => `import { blog } from '@lectern/builder/plugins';
export default { title: 'Acme', url: 'https://acme.example', ${settings} plugins: [${blogs}] };`;

/** A blog and a changelog beside some docs, in two locales, below a base path. */
export const blogSite = {
  'lectern.config.ts': blogConfig(
    `blog({ postsPerPage: 2, locales: { fr: { title: 'Actualités', labels: { readMore: 'Lire la suite' } } } }),
     blog({ path: './changes', route: '/changelog/', layout: 'changelog' })`,
    `base: '/help/', navbar: { items: [{ label: 'Blog', to: '/blog/' }] },
     locales: [{ code: 'en' }, { code: 'fr' }],`,
  ),
  'docs/index.md': '# Home\n\nRead [the first post](../blog/2024-01-05-first.md#details).',
  'blog/authors.yml':
    'platform:\n  name: Platform team\n  title: Builds\n  image_url: https://images.example/platform.png\n  socials:\n    github: acme\n',
  'blog/tags.yml': 'news:\n  label: Latest news\n  description: What happened.\n',
  'blog/2024-01-05-first.md': `---
authors: platform
tags: [news, Getting started]
---
# First post

The opening of the first post. See [the details](#details).

<!-- truncate -->

## Details

The zeppelin is in the rest of it. [Home](../docs/index.md)
`,
  'blog/2024-06-01-second/index.mdx': `---
title: Second post
slug: second
image: ./cover.png
authors: [platform, { name: Support team }]
tags: [getting-started]
---
import Counter from './Counter';

<Counter />

{/* truncate */}

The rest of the second post.
`,
  'blog/2024-06-01-second/Counter.jsx': `import { useState } from 'react';
export default function Counter() {
  const [count, setCount] = useState(0);
  return <button onClick={() => setCount(count + 1)}>Clicks: {count}</button>;
}`,
  'blog/2024-06-01-second/cover.png': PNG,
  'blog/third.md': `---
title: 'List<T> & "]]>" </script>'
date: 2025-02-01T23:30:00-08:00
tags: ['<b>']
---
A \`<tag>\` & a bell \u0007.
`,
  'blog/2025-03-01-secret.md': '---\nunlisted: true\ntags: [hidden]\n---\n# Secret post\n\nA quokka.',
  'blog/2025-04-01-draft.md': '---\ndraft: true\n---\n# Draft post',
  'i18n/fr/blog/2024-01-05-first.md':
    '# Premier billet\n\nLe début.\n\n<!-- truncate -->\n\n## Détails {#details}',
  'changes/2025-01-10-v1.9.md':
    '# Version 1.9\n\n## Fixes\n\nAn old fix.\n\n<!-- truncate -->\n\nThe end of 1.9.',
  'changes/2025-01-10-v1.10.md': '# Version 1.10\n\n## Fixes\n\nA new fix.',
};
