import type { DocPageData } from '@lectern/theme/model';
import { heading, node, paragraph } from './nodes.ts';
import { highlighted } from './sampleCode.ts';
import { PATHS } from './sampleSite.ts';

const post = {
  title: 'A preview for every branch',
  href: PATHS.blog,
  description: 'Push a branch, and get a running copy of your app with its own address and database.',
  date: { iso: '2025-03-18', text: '18 March 2025' },
  readingTime: 4,
  authors: [{ name: 'Platform team', title: 'Builds and deploys' }],
  tags: [{ label: 'Deploys', href: '/blog/tags/deploys/' }],
  toc: [
    { id: 'turn-it-on', text: 'Turn it on', level: 2 },
    { id: 'data', text: 'What happens to your data', level: 2 },
  ],
  older: { label: 'How we halved build times', href: '/blog/faster-builds/' },
};

export const blogPage: DocPageData = {
  kind: 'doc',
  title: post.title,
  hasOwnLayout: true,
  toc: [],
  breadcrumbs: [],
  content: [
    node(
      'BlogPost',
      { blog: { title: 'Blog', href: '/blog/' }, post },
      paragraph(
        'A review goes faster when the reviewer can try the change. From today, each branch is built and started on its own, and removed when it is merged.',
      ),
      heading('turn-it-on', 'Turn it on'),
      paragraph(
        'Add two lines to ',
        node('Link', { href: PATHS.guide }, 'your app’s config'),
        ', and push as usual.',
      ),
      node('CodeBlock', {
        language: 'yaml',
        lines: highlighted(
          '«function previews»: «number true»\n«function expires»: «string "7 days"» «comment # after the last push»',
        ),
      }),
      heading('data', 'What happens to your data'),
      paragraph(
        'Each preview starts with a copy of last night’s backup, so nothing that you do there reaches production.',
      ),
    ),
  ],
};
