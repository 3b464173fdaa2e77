import type { Json, JsonObject } from '@lectern/theme/model';
import { asText, entriesOf, ownEntries } from '../json.ts';
import { directionsOf, serverUrl, type Operation } from '../operations.ts';
import { schemaOfParameter, isRequiredParameter } from '../parameters.ts';
import { resolve } from '../references.ts';
import { mediaTypesOf } from '../request/mediaTypes.ts';
import { serialiseParameter } from '../request/serialise.ts';
import { flatten, type Direction } from '../schema/flatten.ts';
import { missingFrom, type ChangedPart, type Difference, type Finding } from './change.ts';
import { compareSecurity } from './compareSecurity.ts';
import { breaks } from './compareValues.ts';
import type { FieldDifference, SchemaComparer } from './SchemaComparer.ts';

export interface Comparison {
  before: JsonObject;
  after: JsonObject;
  schemas: SchemaComparer;
}

/** The old and the new value of each key that is in either list. */
function aligned<Value>(before: [string, Value][], after: [string, Value][]) {
  const [old, now] = [new Map(before), new Map(after)];
  return [...new Set([...now.keys(), ...old.keys()])].map((key) => ({
    key,
    old: old.get(key),
    now: now.get(key),
  }));
}

/** Whether a parameter, a header or a body is there, and whether it must be. */
function comparePresence(
  old: JsonObject | undefined,
  now: JsonObject | undefined,
  direction: Direction,
): Difference[] {
  const [wasRequired = false, isRequired = false] = [old, now].map((one) => one && isRequiredParameter(one));
  const isNeeded = isRequired && direction === 'request';
  if (!old) return now ? [{ kind: isNeeded ? 'addedAsRequired' : 'added', isBreaking: isNeeded }] : [];
  if (!now) return [{ kind: 'removed', isBreaking: true }];
  if (wasRequired === isRequired) return [];
  return [
    {
      kind: isRequired ? 'nowRequired' : 'nowOptional',
      isBreaking: breaks(direction, isRequired, wasRequired),
    },
  ];
}

/** Many spellings of a style mean the same, so this compares what they write. */
function compareStyle({ before, after }: Comparison, old: JsonObject, now: JsonObject): Difference[] {
  const [oldType, type] = [
    flatten(before, [schemaOfParameter(old)]),
    flatten(after, [schemaOfParameter(now)]),
  ].map(({ types }) => types[0]);
  const sameType = oldType === type ? type : undefined;
  const value = sameType === 'array' ? ['a', 'b'] : sameType === 'object' ? { a: 1, b: 2 } : 'a';
  const from = serialiseParameter(before, { ...old, name: now.name }, value);
  const to = serialiseParameter(after, now, value);
  return from === to ? [] : [{ kind: 'styleChanged', from, to, isBreaking: true }];
}

function compareParameter(
  comparison: Comparison,
  old: JsonObject | undefined,
  now: JsonObject | undefined,
  direction: Direction,
): FieldDifference[] {
  const field = asText((now ?? old)?.name);
  const own = comparePresence(old, now, direction);
  if (old && now) own.push(...compareStyle(comparison, old, now));
  if (old && now?.deprecated === true && old.deprecated !== true)
    own.push({ kind: 'deprecated', isBreaking: false });
  return [
    ...own.map((difference) => ({ ...difference, field })),
    ...(old && now
      ? comparison.schemas.compare(schemaOfParameter(old), schemaOfParameter(now), direction, field)
      : []),
  ];
}

/** The parameters by key. A path parameter is matched by its position, and a header by its name in lower case. */
function parametersOf({ path, parameters }: Operation): [string, JsonObject][] {
  return parameters.map((parameter) => {
    const name = asText(parameter.name) ?? '';
    const position = path.match(/\{[^{}]+\}/g)?.indexOf(`{${name}}`) ?? -1;
    const id =
      parameter.in === 'path' && position >= 0
        ? position
        : parameter.in === 'header'
          ? name.toLowerCase()
          : name;
    return [`${asText(parameter.in)} ${parameter.in === 'querystring' ? '' : id}`, parameter];
  });
}

function compareContent(
  comparison: Comparison,
  old: Json | undefined,
  now: Json | undefined,
  direction: Direction,
): FieldDifference[] {
  const typesOf = (document: JsonObject, content: Json | undefined) =>
    mediaTypesOf(content).map(([type, media]): [string, JsonObject] => [
      type.replace(/;\s*charset=[^;]*/i, '').toLowerCase(),
      resolve(document, media),
    ]);
  const types = aligned(typesOf(comparison.before, old), typesOf(comparison.after, now));
  const [removed, added] = [types.filter((type) => !type.now), types.filter((type) => !type.old)];
  const ranges = types.flatMap((type) =>
    type.now && type.key.endsWith('*') ? type.key.replace(/\*.*/, '') : [],
  );
  const isCovered = ({ key }: { key: string }) => ranges.some((range) => key.startsWith(range));
  const own: (Difference & { values: string[] })[] = [
    {
      kind: 'mediaTypesRemoved',
      values: removed.map(({ key }) => key),
      isBreaking: !removed.every(isCovered),
    },
    { kind: 'mediaTypesAdded', values: added.map(({ key }) => key), isBreaking: false },
  ];
  const kept = types.filter((type) => type.old && type.now);
  // Where one type took the place of another, its fields are still worth comparing.
  const pairs = kept.length > 0 ? kept : [{ old: removed[0]?.old, now: added[0]?.now }];
  return [
    ...own.filter(({ values }) => values.length > 0),
    ...pairs.flatMap((type) =>
      type.old && type.now
        ? comparison.schemas.compare(
            type.old.itemSchema ?? type.old.schema,
            type.now.itemSchema ?? type.now.schema,
            direction,
          )
        : [],
    ),
  ];
}

function compareResponses(
  comparison: Comparison,
  old: Operation,
  now: Operation,
  direction: Direction,
): Finding[] {
  const { before, after } = comparison;
  const responsesOf = (document: JsonObject, { definition }: Operation) =>
    ownEntries(definition.responses).map(([status, value]): [string, JsonObject] => [
      status.replace(/xx$/, 'XX'),
      resolve(document, value),
    ]);
  const headersOf = (document: JsonObject, { headers }: JsonObject) =>
    entriesOf(headers).map(([name, header]): [string, JsonObject] => [
      name.toLowerCase(),
      { ...resolve(document, header), name, in: 'header' },
    ]);
  return aligned(responsesOf(before, old), responsesOf(after, now)).flatMap((response): Finding[] => {
    const status = response.key;
    if (!response.old) return [{ part: 'response', status, kind: 'added', isBreaking: false }];
    if (!response.now)
      return [{ part: 'response', status, kind: 'removed', isBreaking: status.startsWith('2') }];
    const headers = aligned(headersOf(before, response.old), headersOf(after, response.now));
    return [
      ...inPart(
        'response',
        compareContent(comparison, response.old.content, response.now.content, direction),
        status,
      ),
      ...inPart(
        'responseHeader',
        headers.flatMap((header) => compareParameter(comparison, header.old, header.now, direction)),
        status,
      ),
    ];
  });
}

const inPart = (part: ChangedPart, differences: FieldDifference[], status?: string): Finding[] =>
  differences.map((difference) => ({ ...difference, part, status: difference.schema ? undefined : status }));

function compareServers(old: Operation, now: Operation): Difference[] {
  const [oldUrls = [], urls = []] = [old, now].map(({ servers, kind }) =>
    kind ? [] : servers.map(serverUrl).filter(Boolean),
  );
  const [removed, added] = [missingFrom(oldUrls, urls), missingFrom(urls, oldUrls)];
  if (removed.length > 0 && added.length > 0)
    return [{ kind: 'serverChanged', from: removed.join(', '), to: added.join(', '), isBreaking: true }];
  if (removed.length > 0) return [{ kind: 'serverRemoved', values: removed, isBreaking: true }];
  return added.length > 0 ? [{ kind: 'serverAdded', values: added, isBreaking: false }] : [];
}

const PARAMETER_PARTS = ['path', 'header', 'cookie'] as const;

/** What differs between two versions of one operation. */
export function compareOperation(comparison: Comparison, old: Operation, now: Operation): Finding[] {
  const { before, after } = comparison;
  const [sent, answered] = directionsOf(now);
  const bodyOf = (document: JsonObject, { definition }: Operation) =>
    definition.requestBody ? resolve(document, definition.requestBody) : undefined;
  const [oldBody, body] = [bodyOf(before, old), bodyOf(after, now)];
  const isDeprecated = now.definition.deprecated === true && old.definition.deprecated !== true;
  return [
    ...inPart('operation', [
      ...(isDeprecated ? [{ kind: 'operationDeprecated' as const, isBreaking: false }] : []),
      ...compareServers(old, now),
      ...compareSecurity(before, old, after, now),
    ]),
    ...aligned(parametersOf(old), parametersOf(now)).flatMap((parameter) =>
      inPart(
        PARAMETER_PARTS.find((part) => parameter.key.startsWith(part)) ?? 'query',
        compareParameter(comparison, parameter.old, parameter.now, sent),
      ),
    ),
    ...inPart('requestBody', [
      ...comparePresence(oldBody, body, sent),
      ...(oldBody && body ? compareContent(comparison, oldBody.content, body.content, sent) : []),
    ]),
    ...compareResponses(comparison, old, now, answered),
  ];
}
