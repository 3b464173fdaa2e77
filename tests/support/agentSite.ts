import { config } from './site.ts';

const OPENAPI = `openapi: 3.2.0
info: { title: Anvils API, version: '1' }
servers: [{ url: 'https://api.acme.example/v1' }]
paths:
  /anvils:
    get:
      operationId: listAnvils
      summary: List anvils
      description: "Newest first.\\n\\n# Paging\\n\\nTen at a time."
      tags: [Anvils]
      responses: { '200': { description: The anvils } }
  /anvils/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    get:
      operationId: getAnvil
      summary: Get an anvil
      tags: [Anvils]
      responses:
        '200':
          description: The anvil
          content: { application/json: { schema: { $ref: '#/components/schemas/Anvil' } } }
    delete:
      summary: Melt an anvil
      tags: [Anvils]
      responses: { '204': { description: Melted } }
    additionalOperations:
      VERSION-CONTROL:
        summary: Track changes
        tags: [Anvils]
        responses: { '204': { description: Tracked } }
components:
  schemas:
    Anvil: { type: object, properties: { maker: { $ref: '#/components/schemas/Maker' } } }
    Maker: { type: object, properties: { forge: { type: string }, best: { $ref: '#/components/schemas/Anvil' } } }
    Unused: { type: string }
`;

const backups = (days) => `---
description: Keep a copy of your data.
---

# Backups

## Retention {#how-long}

Kept for ${days} days.

### Example

\`\`\`sh
## Not a heading
acme backups list
\`\`\`

## Restore

### Example

Run \`acme restore\`.
`;

/** A site with a base, two versions, two locales, a redirect and an API. */
export const agentSite = (settings = {}) => ({
  'lectern.config.ts': `import { apiReference } from '@lectern/api-reference/plugin';
${config({
  title: 'Acme',
  base: '/help/',
  url: 'https://docs.acme.example',
  locales: [{ code: 'en' }, { code: 'fr' }],
  docs: { includeCurrentVersion: false },
  redirects: [{ from: '/copies/', to: '/backups/' }],
  ...settings,
}).replace('{', "{ plugins: [apiReference({ route: '/api/', description: 'openapi.yaml' })],")}`,
  'openapi.yaml': OPENAPI,
  'versions.json': '["2.0", "1.0"]',
  'docs/index.md': '# Home',
  'versioned_docs/version-2.0/index.md': '# Home',
  'versioned_docs/version-2.0/backups.md': backups('thirty'),
  'versioned_docs/version-2.0/größe.md': '# Size\n\nAny size.',
  'versioned_docs/version-1.0/index.md': '# Home',
  'versioned_docs/version-1.0/backups.md': backups('seven'),
  'versioned_docs/version-1.0/old/tapes.md': '# Tapes\n\nRewind them.',
  'i18n/fr/versioned_docs/version-2.0/backups.md': '# Sauvegardes\n\nGardées trente jours.',
});
