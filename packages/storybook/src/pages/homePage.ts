import type { DocPageData } from '@lectern/theme/model';
import { heading, node } from './nodes.ts';
import { highlighted } from './sampleCode.ts';
import { guideSidebar, PATHS } from './sampleSite.ts';

const card = (title: string, icon: string, href: string, text: string) =>
  node('IconCard', { title, icon, href }, text);

const commands = highlighted(`«comment # Create an app, and put it online»
«prompt $ »«function app» create --name «string "shop"»
«prompt $ »«function app» deploy --replicas «number 2»
«output Live at https://shop.example.com»`);

export const homePage = (title: string): DocPageData => ({
  kind: 'doc',
  title,
  hideTitle: true,
  hideBreadcrumbs: true,
  fullWidth: true,
  toc: [],
  breadcrumbs: [],
  sidebar: guideSidebar,
  content: [
    node(
      'Hero',
      {
        title: `Build with ${title}`,
        lead: 'Guides, examples and a full reference, from a first app to production.',
      },
      node('Button', { href: PATHS.guide, variant: 'filled' }, 'Get started'),
      node('Button', { href: PATHS.api, variant: 'outlined' }, 'API reference'),
      node('CodePanel', {}, node('CodeBlock', { title: 'Terminal', language: 'console', lines: commands })),
    ),
    heading('start-here', 'Start here'),
    node(
      'Cards',
      {},
      card('Deploy an app', 'rocket', PATHS.guide, 'Push a branch, and get a running app in a minute.'),
      card('Add a domain', 'globe', PATHS.guide, 'Use your own name, with a free certificate.'),
      card('Call the API', 'braces', PATHS.api, 'Automate all that the dashboard can do.'),
      card('See what is new', 'news', PATHS.blog, 'Read about the latest releases.'),
    ),
  ],
});
