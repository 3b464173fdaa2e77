import type { ContentNode, DocPageData } from '@lectern/theme/model';
import { heading, node, paragraph } from './nodes.ts';
import { highlighted } from './sampleCode.ts';
import { guideSidebar, PATHS } from './sampleSite.ts';

const code = highlighted(`«comment // Old links keep working for 30 days.»
«keyword const» domain = «keyword await» client.«function addDomain»(«string 'shop.example.com'», {
  redirectDays: «number 30»,
});`);

const callout = (type: string, text: string) => node('Admonition', { type }, paragraph(text));
const row = (cell: 'th' | 'td', ...cells: ContentNode[]) =>
  node('tr', {}, ...cells.map((content) => node(cell, {}, content)));
const badge = (tone: string, text: string) => node('Badge', { tone }, text);

const toc = [
  { id: 'add', text: 'Add a domain', level: 2 },
  { id: 'status', text: 'Check its status', level: 2 },
  { id: 'remove', text: 'Remove a domain', level: 2 },
];

/** It uses each status colour and each colour of code. */
export const guidePage: DocPageData = {
  kind: 'doc',
  title: 'Custom domains',
  lead: 'Serve an app under a name of your own.',
  toc,
  breadcrumbs: [{ label: 'Guides' }, { label: 'Custom domains', href: PATHS.guide }],
  sidebar: guideSidebar,
  previous: { label: 'Deploy an app', href: '/guides/deploy/' },
  next: { label: 'Previews', href: '/guides/previews/' },
  content: [
    heading('add', 'Add a domain'),
    paragraph(
      'Point a ',
      node('code', {}, 'CNAME'),
      ' record at your app, and then add the name in the dashboard or ',
      node('Link', { href: PATHS.api }, 'through the API'),
      '. It works ',
      node('em', {}, 'as soon as'),
      ' the record is ',
      node('strong', {}, 'public'),
      '.',
    ),
    node('CodeBlock', { title: 'domains.js', language: 'js', lines: code, markedLines: [3] }),
    callout('info', 'Each domain gets a certificate, which renews itself.'),
    callout('tip', 'Lower the TTL of your record a day before you move it.'),
    heading('status', 'Check its status'),
    node(
      'Table',
      {},
      node('thead', {}, row('th', 'Status', 'Description')),
      node(
        'tbody',
        {},
        row('td', badge('success', 'Active'), 'The domain answers requests.'),
        row('td', badge('warning', 'Pending'), 'The record has not been found yet.'),
        row('td', badge('danger', 'Failed'), 'The record points somewhere else.'),
      ),
    ),
    heading('remove', 'Remove a domain'),
    callout('warning', 'Delete the DNS record first.'),
    callout('danger', 'The certificate is revoked at once, and cannot be restored.'),
  ],
};
