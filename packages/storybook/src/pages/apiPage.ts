import type { Field, OperationView } from '@lectern/api-reference';
import type { DocPageData, JsonObject } from '@lectern/theme/model';
import { node, paragraph } from './nodes.ts';
import { highlighted } from './sampleCode.ts';
import { apiSidebar, PATHS } from './sampleSite.ts';

const field = (name: string, type: string, text: string, more?: Partial<Field>): Field => ({
  id: `field.${name}`,
  name,
  type,
  description: [paragraph(text)],
  ...more,
});

const body = (id: string, fields: Field[]) => [
  { id, mediaTypes: ['application/json'], shape: { type: 'object', fields } },
];

const request = highlighted(`«function curl» «string 'https://api.example.com/apps/shop/domains'» \\
  --header «string 'Authorization: Bearer TOKEN'» \\
  --json '{«function "name"»: «string "shop.example.com"»}'`);

const response = highlighted(`{
  «function "name"»: «string "shop.example.com"»,
  «function "status"»: «string "pending"»,
  «function "port"»: «number 443»
}`);

const operation: OperationView = {
  id: 'create-domain',
  method: 'POST',
  path: '/apps/{app}/domains',
  summary: 'Add a domain',
  description: [paragraph('Adds a domain to an app, and orders its certificate.')],
  parameters: [
    {
      title: 'Path parameters',
      fields: [field('app', 'string', 'The name of the app.', { required: true })],
    },
  ],
  request: {
    required: true,
    bodies: body('request', [
      field('name', 'string (hostname)', 'The host name, without a scheme.', { required: true }),
      field('mode', 'string', 'What a request to this domain gets.', {
        facts: [{ label: 'One of', values: ['primary', 'alias', 'redirect'] }],
      }),
      field('force_ssl', 'boolean', 'Every domain now redirects to HTTPS.', { deprecated: true }),
    ]),
  },
  samples: [{ label: 'curl', language: 'bash', lines: request }],
  responses: [
    {
      id: 'created',
      status: '201',
      description: [paragraph('The new domain.')],
      bodies: body('response', [field('status', 'string', 'Whether the domain answers requests yet.')]),
      samples: [{ language: 'json', lines: response }],
    },
    { id: 'taken', status: '409', description: [paragraph('Another app has this domain.')] },
  ],
};

export const apiPage: DocPageData = {
  kind: 'doc',
  title: 'Add a domain',
  fullWidth: true,
  toc: [],
  breadcrumbs: [{ label: 'Domains' }, { label: 'Add a domain', href: PATHS.api }],
  sidebar: apiSidebar,
  content: [node('ApiOperation', { operation: operation as unknown as JsonObject, isWholePage: true })],
};
