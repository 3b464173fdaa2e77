import { tabKeys } from './content.ts';
import { config, imported, linkKeys, type Entries } from './entry.ts';

const reference = (more = '') =>
  config(
    `plugins: [apiReference({ route: '/api/', description: './openapi.yaml'${more && `, ${more}`} })]`,
    "import { apiReference } from '@lectern/api-reference/plugin';",
  );

const fieldKeys = {
  Tab: "Moves to a field's link, or to its nested fields.",
  'Enter or Space': 'Opens or closes nested fields.',
};

export const api: Entries = {
  'API reference/ApiOperation': {
    purpose: 'One operation of an API: its fields and responses, with samples of code beside them.',
    avoid:
      'Do not write it by hand; it comes from the OpenAPI description. Explain a task of several calls in a guide.',
    shape: 'wide',
    states: ['default', 'webhook', 'deprecated-on-a-phone'],
    anatomy: {
      Operation: '.lectern-api-operation',
      Summary: '.lectern-api-operation > h2',
      'Method and path': '.lectern-api-endpoint',
      Authentication: '.lectern-api-security',
      Field: '.lectern-api-field',
      Samples: '.lectern-api-samples',
      Responses: '.lectern-api-responses',
    },
    keys: { ...tabKeys, ...fieldKeys, Tab: 'Moves through the links, tabs and copy buttons.' },
    files: reference(),
  },
  'API reference/ApiObject': {
    purpose: "The object that a resource is about, with an example. It opens the resource's page.",
    avoid:
      'It appears only when the operations return one named schema. For the fields of a request, see ApiOperation.',
    shape: 'wide',
    states: ['default'],
    anatomy: {
      Object: '.lectern-api-operation',
      Title: '.lectern-api-operation > h2',
      Field: '.lectern-api-field',
      Example: '.lectern-api-samples',
    },
    keys: fieldKeys,
    files: reference(),
  },
  'API reference/FieldList': {
    purpose: 'Parameters or fields, each with its type and limits. Nested objects open in place.',
    avoid: 'It shows what an OpenAPI description says. For settings that you describe yourself, use a Table.',
    shape: 'block',
    states: ['default', 'opening-an-object', 'variants-and-cycles', 'fields-that-fail-to-load'],
    anatomy: {
      List: '.lectern-api-fields',
      Name: '.lectern-api-field-name',
      Type: '.lectern-api-muted',
      Required: '.lectern-api-required',
      Limits: '.lectern-api-facts',
      'Nested fields': '.lectern-api-nested',
    },
    keys: fieldKeys,
    files: reference(),
  },
  'API reference/MethodBadge': {
    purpose: 'An HTTP method, in the colour that it has throughout the reference.',
    avoid: 'For any other status, use Badge.',
    shape: 'small',
    states: ['default', 'every-method'],
    anatomy: { Badge: '.lectern-api-method' },
    files: imported('MethodBadge', '<MethodBadge method="post" />', '@lectern/api-reference'),
  },
  'API reference/ApiSummary': {
    purpose: "An API's base URLs and version, and the link that downloads its description.",
    avoid: "It belongs on the API's front page only. To give a URL in a guide, use a code block.",
    shape: 'block',
    states: ['default', 'several-servers', 'with-contact-and-licence'],
    anatomy: { Summary: '.lectern-api-summary', 'Base URL': '.lectern-code-block', Download: 'a[download]' },
    keys: {
      Tab: 'Moves to the copy button, then to the links.',
      Enter: 'Copies the URL, or follows a link.',
    },
    files: reference(),
  },
  'API reference/ResourceIndex': {
    purpose: "An API's resources in groups, each with its number of operations.",
    avoid: 'It lists resources. The operations of one resource are in OperationIndex.',
    shape: 'block',
    states: ['default', 'without-groups'],
    anatomy: {
      Index: '.lectern-api-resources',
      Group: '.lectern-api-resource-group h3',
      Resource: '.lectern-api-resource-group a',
      Count: '.lectern-api-muted',
    },
    keys: linkKeys,
    files: reference(),
  },
  'API reference/OperationIndex': {
    purpose: "A resource's operations at a glance. It takes the place of the table of contents.",
    avoid: 'It is left out for a resource with one operation.',
    shape: 'block',
    states: ['default'],
    anatomy: {
      Index: '.lectern-api-index',
      Row: '.lectern-api-index li:last-child a',
      Method: '.lectern-api-method',
      Path: '.lectern-api-code',
    },
    keys: linkKeys,
    files: reference(),
  },
  'API reference/ChangeList': {
    purpose: 'What changed between two versions of an API, and which operations each change affects.',
    avoid:
      'It compares descriptions, and cannot say why something changed. For release notes, use Changelog.',
    shape: 'block',
    states: ['default', 'on-a-phone'],
    anatomy: {
      List: '.lectern-api-changes',
      Change: '.lectern-api-changes > li:nth-child(2)',
      Field: '.lectern-api-changes code',
      Operation: '.lectern-api-changes li li',
      'More operations': '.lectern-api-changes-more > summary',
    },
    keys: { ...linkKeys, 'Enter or Space': 'Shows or hides more operations.' },
    files: reference("changelog: ['./openapi-1.0.yaml']"),
  },
  'API reference/TryIt': {
    purpose: 'Sends one request from the page, to a sandbox in the browser or to a real server.',
    avoid: 'Do not offer a real server on which a trial could destroy data. The sandbox is always safe.',
    shape: 'dialog',
    states: ['accepted', 'documented-error', 'real-server', 'field-errors'],
    anatomy: {
      Dialog: '.lectern-try-it-dialog',
      'Method and path': '.lectern-try-it-dialog h2',
      'Close button': '.lectern-try-it-dialog h2 + button',
      'Request and response': '.lectern-api-panel',
    },
    keys: {
      'Enter or Space': 'Opens the dialog from its button.',
      Tab: 'Moves through the fields.',
      Escape: 'Closes it, and keeps what was typed.',
    },
    files: reference("servers: [{ url: 'https://api.acme.example' }]"),
  },
  'API reference/ApiExplorer': {
    purpose: 'Every operation of an API in one list, which a reader can filter and try.',
    avoid: "It loads in the browser, and search does not read it. Link to an operation's own page instead.",
    shape: 'wide',
    states: ['default', 'filtered', 'empty', 'failed-to-load'],
    anatomy: {
      Explorer: '.lectern-api-explorer',
      Filter: 'input[type="search"]',
      Resource: '.lectern-api-explorer-resource',
      Operation: '.lectern-api-explorer-operation',
    },
    keys: {
      Tab: 'Moves through the fields and the operations.',
      'Enter or Space': 'Opens or closes an operation.',
    },
    files: reference(),
  },
  'API reference/ApiLabelsProvider': {
    isMechanics: true,
    purpose: 'Replaces the words of the API reference. It has no look of its own.',
    avoid:
      "On a built site, set the plugin's `labels` instead. Use the component only in a React app of your own.",
    shape: 'block',
    states: ['default'],
    anatomy: {
      'Content inside it': '.lectern-api-fields',
      'Replaced label': '.lectern-api-nested > summary',
    },
    files: reference("labels: { required: 'mandatory' }"),
  },
};
