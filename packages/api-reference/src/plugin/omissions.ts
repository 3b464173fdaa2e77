import type { JsonObject } from '@lectern/theme/model';
import { asObject, asText, entriesOf } from '../model/json.ts';
import { IGNORED_HEADERS } from '../model/operations.ts';
import { MAX_OTHER_SCHEMAS } from '../model/otherSchemas.ts';
import { walk, type Path } from '../model/walk.ts';

export interface Omission {
  path: Path;
  message: string;
}

interface Kind {
  /** The key that the warning points at. */
  key: string;
  applies?(object: JsonObject, within: string, path: Path): boolean;
  message: string;
}

const notShown = (what: string, advice = 'If readers need this information, put it in a "description".') =>
  `The reference does not show ${what}. ${advice}`;

const KINDS: Kind[] = [
  { key: 'xml', message: notShown('"xml"', 'Give an XML body an "example" as text.') },
  {
    key: 'externalValue',
    applies: ({ value, dataValue }) => value === undefined && dataValue === undefined,
    message: notShown('an example\'s "externalValue"', 'Put the example under "value".'),
  },
  {
    key: 'description',
    applies: (_, within) => within === 'examples',
    message: notShown('an example\'s "description"', 'Its "summary" is shown.'),
  },
  {
    key: 'content',
    applies({ content }) {
      const stated = entriesOf(content).map(
        ([, media]) => asObject(media).example ?? asObject(media).examples,
      );
      const given = stated.filter((examples) => examples !== undefined);
      return given.length > 1 && new Set(given.map((examples) => JSON.stringify(examples))).size > 1;
    },
    message: 'The reference shows the examples of only one media type of a body, and prefers JSON.',
  },
  ...['$dynamicRef', '$recursiveRef'].map((key) => ({
    key,
    message: `The reference does not follow "${key}", and shows the value as "any". Use "$ref".`,
  })),
  {
    key: 'headers',
    applies: (_, within) => within === 'encoding',
    message: notShown('the "headers" of a multipart body\'s part'),
  },
  ...['prefixEncoding', 'itemEncoding'].map((key) => ({ key, message: notShown(`"${key}"`) })),
  {
    key: 'callbacks',
    applies: (_, __, path) => path.includes('callbacks'),
    message: notShown('a callback inside a callback'),
  },
  {
    key: 'name',
    applies: (object) =>
      object.in === 'header' && !object.type && IGNORED_HEADERS.test(asText(object.name) ?? ''),
    message: notShown(
      '"Accept" or "Content-Type" as a parameter, since OpenAPI says to ignore it',
      'List the media types under "content".',
    ),
  },
  {
    key: 'description',
    applies: ({ content, $ref }, within) =>
      within === 'requestBody' && !$ref && entriesOf(content).length === 0,
    message: notShown('a "requestBody" that has no "content"', 'Add its media type.'),
  },
  {
    key: 'kind',
    applies: ({ kind }, within) => within === 'tags' && kind !== 'nav',
    message: 'The reference ignores a tag\'s "kind", and makes a resource of every tag.',
  },
];

/** What a description says and its pages do not show: one warning for each kind, at its first place. */
export function omissionsOf(document: JsonObject, unused: string[]): Omission[] {
  const found = new Map<Kind, { path: Path; count: number }>();
  walk(document, (object, within, path) => {
    for (const kind of KINDS) {
      if (object[kind.key] === undefined || kind.applies?.(object, within, path) === false) continue;
      const first = found.get(kind) ?? { path: [...path, kind.key], count: 0 };
      found.set(kind, { ...first, count: first.count + 1 });
    }
  });
  const omissions = [...found].map(([{ message }, { path, count }]) => ({
    path,
    message: count > 1 ? `${message} This is the first of ${count} places.` : message,
  }));
  const [unlisted, ...more] = unused.slice(MAX_OTHER_SCHEMAS);
  if (unlisted !== undefined)
    omissions.push({
      path: ['components', 'schemas', unlisted],
      message: `Nothing refers to ${unused.length} schemas. The front page lists ${MAX_OTHER_SCHEMAS} of them, and no page shows the ${more.length + 1} from "${unlisted}" on.`,
    });
  return omissions;
}
