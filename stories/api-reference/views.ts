import type { Field, OperationView, Sample } from '@lectern/api-reference';

export const says = (text: string) => [{ tag: 'p', children: [text] }];

/** Colours keys, strings and numbers as the builder does. */
function sample(language: string, code: string, label?: string): Sample {
  const html = code.replace(/("[^"\n]*")(:)?|'[^'\n]*'|\b\d+\b(?=,?$)/gm, (token, quoted, colon) =>
    colon
      ? `<span class="f">${quoted}</span>:`
      : `<span class="${/^\d/.test(token) ? 'n' : 's'}">${token}</span>`,
  );
  return { label, language, lines: html.split('\n') };
}

const json = (value: object, label?: string) => sample('json', JSON.stringify(value, null, 2), label);

const URL = 'https://api.stratus.example/apps/v3/environments/9f1c2b7e/domains/';

const domainFields = (id: string): Field[] => [
  {
    id: `${id}.name`,
    name: 'name',
    type: 'string (hostname)',
    required: true,
    description: says('The host name, without a scheme or a path.'),
    facts: [
      { label: 'Length', text: '1 to 253' },
      { label: 'Pattern', values: ['^[a-z0-9.-]+$'] },
    ],
  },
  {
    id: `${id}.mode`,
    name: 'mode',
    type: 'string',
    description: says('What a request to this domain gets.'),
    facts: [
      { label: 'One of', values: ['primary', 'alias', 'redirect'] },
      { label: 'Default', values: ['alias'] },
    ],
  },
  {
    id: `${id}.certificate`,
    name: 'certificate',
    type: 'object or null',
    description: says('Your own certificate. Without one, the platform issues it.'),
    fields: [
      {
        id: `${id}.certificate.chain`,
        name: 'chain',
        type: 'array of strings',
        required: true,
        description: says('In PEM format, the leaf first.'),
      },
      { id: `${id}.certificate.expires_at`, name: 'expires_at', type: 'string (date-time)' },
    ],
  },
  {
    id: `${id}.force_ssl`,
    name: 'force_ssl',
    type: 'boolean',
    deprecated: true,
    description: says('Every domain now redirects to HTTPS.'),
  },
];

export const fields = domainFields('domain');

const domain = { uuid: '52d1e0aa', name: 'shop.example.com', mode: 'alias', port: 443 };

export const createDomain: OperationView = {
  id: 'create-domain',
  method: 'POST',
  path: '/environments/{uuid}/domains/',
  summary: 'Add a domain',
  description: says('Adds a domain to an environment. It answers requests after the next deployment.'),
  security: [
    [{ label: 'Token', href: '/api/apps/#authentication' }],
    [{ label: 'OAuth 2.0', href: '/api/apps/#authentication', scopes: ['domains:write'] }],
  ],
  parameters: [
    {
      title: 'Path parameters',
      fields: [
        {
          id: 'create-domain.path.uuid',
          name: 'uuid',
          type: 'string (uuid)',
          required: true,
          description: says('The environment.'),
        },
      ],
    },
  ],
  request: {
    required: true,
    bodies: [
      {
        id: 'create-domain.body',
        mediaTypes: ['application/json'],
        shape: { type: 'object', fields: domainFields('create-domain.body') },
      },
    ],
  },
  samples: [
    sample(
      'bash',
      `curl '${URL}' \\\n  --request POST \\\n  --header 'Authorization: Token YOUR_TOKEN' \\\n  --json '{"name": "shop.example.com"}'`,
      'curl',
    ),
    sample(
      'python',
      `import requests\n\nresponse = requests.post(\n    "${URL}",\n    json={"name": "shop.example.com"}\n)`,
      'Python',
    ),
  ],
  responses: [
    {
      id: 'create-domain.201',
      status: '201',
      description: says('The new domain.'),
      headers: [{ id: 'create-domain.201.header.Location', name: 'Location', type: 'string (uri)' }],
      bodies: [
        {
          id: 'create-domain.201.body',
          mediaTypes: ['application/json'],
          shape: {
            type: 'object',
            fields: [{ id: 'create-domain.201.body.port', name: 'port', type: 'integer', required: true }],
          },
        },
      ],
      samples: [json(domain)],
    },
    {
      id: 'create-domain.400',
      status: '400',
      description: says('A field is not valid.'),
      bodies: [
        {
          id: 'create-domain.400.body',
          mediaTypes: ['application/json'],
          shape: {
            type: 'object',
            fields: [
              {
                id: 'create-domain.400.body.key',
                name: '{key}',
                type: 'array of strings',
                description: says('The messages for one field.'),
              },
            ],
          },
        },
      ],
      samples: [
        json({ name: ['This field is required.'] }, 'Missing name'),
        json({ name: ['This domain is in use.'] }, 'Taken'),
      ],
    },
    { id: 'create-domain.404', status: '404', description: says('There is no such environment.') },
  ],
};

export const domainVerified: OperationView = {
  id: 'domain-verified',
  kind: 'webhook',
  method: 'POST',
  path: 'domain.verified',
  summary: 'A domain was verified',
  request: {
    bodies: [
      {
        id: 'domain-verified.body',
        mediaTypes: ['application/json'],
        shape: { type: 'object', fields: domainFields('domain-verified.body').slice(0, 2) },
      },
    ],
  },
  samples: [json(domain, 'Payload')],
  responses: [
    {
      id: 'domain-verified.204',
      status: '204',
      description: says('Answer with this, or the event is sent again.'),
    },
  ],
};
