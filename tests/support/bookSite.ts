import { PNG } from './site.ts';

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const row = (cells) => `| ${cells.join(' | ')} |`;
const diagram = (from, to) => `\`\`\`mermaid\nflowchart LR\n  A[${from}] --> B[${to}]\n\`\`\``;

const OPENAPI = {
  openapi: '3.1.0',
  info: { title: 'Pets API', version: '1' },
  servers: [{ url: 'https://api.acme.example' }],
  paths: {
    '/pets': {
      get: {
        tags: ['Pets'],
        summary: 'List pets',
        responses: {
          200: {
            description: 'The pets',
            content: {
              'application/json': {
                schema: {
                  type: 'object',
                  properties: { owner: { type: 'object', properties: { nickname: { type: 'string' } } } },
                },
              },
            },
          },
          404: { description: 'No such kennel' },
        },
      },
    },
  },
};

/** A site with all that is hard to put on paper. */
export const bookSite = {
  'lectern.config.ts': `import { apiReference } from '@lectern/api-reference/plugin';
export default {
  title: 'Acme "Help"',
  url: 'https://acme.example',
  base: '/help/',
  colorMode: { defaultMode: 'dark' },
  redirects: [{ from: '/old-long', to: '/guides/long/' }],
  plugins: [apiReference({ route: '/api/', description: './openapi.json' })],
};`,
  'openapi.json': JSON.stringify(OPENAPI),
  'sidebars.json': JSON.stringify({
    main: [
      'index',
      { type: 'category', label: 'Guides', items: ['guides/widgets', 'guides/long', 'guides/wide'] },
    ],
  }),
  'static/dot.png': PNG,
  'static/damaged.png': 'No picture',
  'docs/index.md': '# Home\n\n## Setup\n\nWelcome.',
  'docs/hidden.md': '---\nunlisted: true\n---\n# Secret page',
  'docs/guides/widgets.mdx': `# Widgets

[To its own setup](#setup), [to the other setup](./long.md#setup), [by a redirect](/old-long),
[to the hidden page](/hidden/#top) and [elsewhere](https://example.com/x).

## Setup

<Tabs>
  <TabItem value="a" label="First tab">Text of the first tab</TabItem>
  <TabItem value="b" label="Second tab">Text of the second tab</TabItem>
</Tabs>

<Accordion single>
  <Details summary="One">Folded text one</Details>
  <Details summary="Two">Folded text two</Details>
</Accordion>

${diagram('Kettle', 'Teapot')}

$$
\\frac{a}{b} = \\sqrt{c}
$$
`,
  'docs/guides/long.md': `# A long page

${numbered(24, (n) => `## Part ${n}\n\n${`Sentence of part ${n}. `.repeat(10 + ((n * 7) % 23))}`).join('\n\n')}

## Setup

The other setup. ![A dot](/dot.png) ![A lost picture](/damaged.png)

${diagram('Flour', 'Bread')}
`,
  'docs/guides/wide.md': `# Wide things

\`\`\`sh
run ${numbered(30, (n) => `--option${n}`).join(' ')} ENDOFLINE
\`\`\`

${row([...numbered(11, (n) => `Heading${n}`), 'LASTCOLUMN'])}
${row(numbered(12, () => '---'))}
${row(numbered(12, (n) => `\`value_of_column_${n}\``))}

$$
${numbered(40, (n) => `x_{${n}}`).join(' + ')} = \\text{ENDOFSUM}
$$
`,
};
