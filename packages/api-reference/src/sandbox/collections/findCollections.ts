import type { JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText } from '../../model/json.ts';
import { operationsIn, type Operation } from '../../model/operations.ts';
import { schemaOfParameter } from '../../model/parameters.ts';
import { statedExamples } from '../../model/samples/examples.ts';
import { requestShape, responseShape } from './bodies.ts';
import type { Collection, Collections, Role } from './collection.ts';
import { findItem, findList, type ItemLocation } from './envelopes.ts';
import { findIdField } from './idField.ts';
import { isIdName, nounOf } from './names.ts';
import { countParameters, keyOfPath, lastSegment, lastWord, parentKey, pathParameters } from './paths.ts';
import { exampleIn, fieldsOf, shapeAt, typeOf, type DataShape } from './shapes.ts';

/** The operations at each path, by method. */
type Paths = Map<string, Map<string, Operation>>;

const VERSION = /^(v?\d[\w.-]*|api|rest)?$/i;
const LIST_VERB = /^(search|list|all|query|find(by\w+)?)$/i;
const CREATE_VERB = /^(create|add|new)$/i;
const SAYS_IT_CREATES = /creat|upsert|\badd|^put/i;

const nameOfOperation = ({ method, path }: Operation) => `${method} ${path}`;

function idParameterOf(document: JsonObject, operations: Operation[]) {
  const found = operations.flatMap(({ path, parameters }) => {
    const name = pathParameters(path).at(-1)?.name ?? '';
    const parameter = parameters.find((each) => each.in === 'path' && each.name === name) ?? {};
    const example = statedExamples(document, parameter)[0]?.value;
    return { name, shape: { schemas: [schemaOfParameter(parameter)], example } };
  });
  return found.find(({ shape }) => exampleIn(document, shape) !== undefined) ?? found[0];
}

/** The share of a body's fields that an item has too. */
function similarity(document: JsonObject, body: DataShape | undefined, item: DataShape): number {
  const names = body ? [...fieldsOf(document, body).keys()] : [];
  const own = fieldsOf(document, item);
  return names.filter((name) => own.has(name)).length / Math.max(1, Math.min(names.length, own.size));
}

class Finder {
  readonly byKey = new Map<string, Collection>();
  readonly roles = new Map<string, Role>();
  private readonly document: JsonObject;
  private readonly paths: Paths = new Map();

  constructor(document: JsonObject) {
    this.document = document;
    // A path with `#` or `?` names a procedure.
    for (const operation of operationsIn(document, asObject(document.paths)).filter(
      ({ path }) => !/[#?]/.test(path),
    )) {
      const key = keyOfPath(operation.path);
      this.paths.set(
        key,
        (this.paths.get(key) ?? new Map<string, Operation>()).set(operation.method, operation),
      );
    }
    const keys = [...this.paths.keys()].toSorted((a, b) => a.length - b.length);
    for (const key of keys) if (lastSegment(key) === '{}') this.addCollection(parentKey(key), key);
    for (const key of keys) {
      const isTaken = this.byKey.has(key) || (lastSegment(key) === '{}' && this.byKey.has(parentKey(key)));
      if (!isTaken && !this.addAlias(key) && !this.addCollection(key)) this.addSingle(key);
    }
  }

  private at = (key: string | undefined, method: string) =>
    key === undefined ? undefined : this.paths.get(key)?.get(method);

  private itemIn(operation: Operation | undefined, noun: string) {
    const shape = operation && responseShape(this.document, operation);
    return shape && findItem(this.document, shape, noun);
  }

  private listIn(operation: Operation | undefined, noun: string, isExpected: boolean) {
    const shape = operation && responseShape(this.document, operation);
    return shape && findList(this.document, shape, noun, isExpected);
  }

  private setRole(operation: Operation | undefined, role: Role) {
    if (!operation) return;
    this.roles.set(nameOfOperation(operation), role);
    if (role.response) role.collection.views.push(role.response.item);
  }

  /** Where an operation's bodies hold an item of the collection. */
  private locationsIn(
    operation: Operation,
    { item, noun }: Collection,
  ): { request?: ItemLocation; response?: ItemLocation } {
    const { document } = this;
    const own = new Set(
      [...fieldsOf(document, item)].flatMap(([name, field]) =>
        typeOf(document, field) === 'object' ? name : [],
      ),
    );
    const [request, response] = [requestShape, responseShape].map((shapeOf) => {
      const shape = shapeOf(document, operation);
      return shape && findItem(document, shape, noun, own);
    });
    return { request, response: similarity(document, response?.item, item) > 0.5 ? response : undefined };
  }

  /** A POST may do anything. It counts as a write when its bodies look like an item. */
  private writes(operation: Operation, collection: Collection): boolean {
    const body = requestShape(this.document, operation);
    if (body && typeOf(this.document, body) === 'array') return false;
    const { request, response } = this.locationsIn(operation, collection);
    return response !== undefined || similarity(this.document, request?.item, collection.item) >= 0.3;
  }

  private addCreate(operation: Operation | undefined, collection: Collection) {
    if (!operation || !this.writes(operation, collection)) return;
    const locations = this.locationsIn(operation, collection);
    collection.creation ??= { request: locations.request?.item, response: locations.response?.item };
    this.setRole(operation, { collection, action: 'create', ...locations });
  }

  private addItemRoles(key: string, collection: Collection) {
    const hasPatch = this.at(key, 'PATCH') !== undefined;
    for (const [method, operation] of this.paths.get(key) ?? []) {
      const role = { collection, ...this.locationsIn(operation, collection) };
      const { operationId, responses, requestBody } = operation.definition;
      const canCreate =
        !collection.isSingle &&
        ('201' in asObject(responses) ||
          (!collection.creation &&
            (!requestBody ||
              [operation.summary, asText(operationId) ?? ''].some((text) => SAYS_IT_CREATES.test(text)))));
      if (method === 'GET' && role.response) this.setRole(operation, { ...role, action: 'get' });
      if (method === 'DELETE' && !collection.isSingle) this.setRole(operation, { ...role, action: 'delete' });
      if (method === 'PATCH') this.setRole(operation, { ...role, action: 'update' });
      if (method === 'POST' && this.writes(operation, collection))
        this.setRole(operation, { ...role, action: 'update', canCreate: canCreate && !collection.creation });
      // Many APIs have no PATCH, and their PUT changes only what is sent.
      const isPartial =
        !hasPatch &&
        !/replace/i.test(operation.summary) &&
        /update|edit|modify|change/i.test(operation.summary);
      if (method === 'PUT')
        this.setRole(operation, { ...role, action: isPartial ? 'update' : 'replace', canCreate });
    }
  }

  /** With no `itemKey`, the items can be listed and perhaps created, but have no path of their own. */
  private addCollection(key: string, itemKey?: string): boolean {
    const { document } = this;
    const noun = nounOf(lastWord(key));
    if (VERSION.test(lastWord(key))) return false;
    // `/pets/{kind}` may be a list, and `/repos/{owner}` may be an item of its own.
    const getter = this.at(itemKey, 'GET');
    const isItemPath = lastSegment(key) === '{}' && this.byKey.has(parentKey(key));
    const lister = isItemPath ? undefined : this.at(key, 'GET');
    const creator = isItemPath ? undefined : this.at(key, 'POST');
    const list = this.listIn(lister, noun, itemKey !== undefined);
    const got = this.itemIn(getter, noun);
    if (!list && this.listIn(getter, noun, false)) return false;
    const isGotAnItem = got && !this.listIn(getter, noun, false);
    const changes = [...(this.paths.get(itemKey ?? '')?.keys() ?? [])].some((method) => method !== 'GET');
    const item = (isGotAnItem ? got : (list ?? (changes ? this.itemIn(creator, noun) : undefined)))?.item;
    if (!item) return false;

    const parameter = idParameterOf(document, [...(this.paths.get(itemKey ?? '')?.values() ?? [])]);
    const idField = findIdField(document, item, noun, itemKey ? parameter : undefined);
    // A path such as `/weather/{city}` is a lookup, and has no stored items.
    const isNamedId = isIdName(parameter?.name ?? '') && isIdName(idField?.at(-1) ?? '');
    if (!list && !creator && !changes && !isNamedId) return false;

    const whole = lister && responseShape(document, lister);
    const collection: Collection = {
      key,
      noun,
      isSingle: false,
      item,
      views: [],
      listed: whole && list ? asList(exampleIn(document, shapeAt(document, whole, list.path))) : [],
      idField,
      idParameter: itemKey ? parameter?.shape : undefined,
    };
    this.byKey.set(key, collection);
    if (list) this.setRole(lister, { collection, action: 'list', response: list });
    this.addCreate(creator, collection);
    if (!itemKey) return true;
    this.addItemRoles(itemKey, collection);

    // As in `PUT /pets`, whose body has the id.
    const replacer = isItemPath ? undefined : this.at(key, 'PUT');
    const locations = replacer && this.locationsIn(replacer, collection);
    if (idField?.[0] && locations?.request && fieldsOf(document, locations.request.item).has(idField[0]))
      this.setRole(replacer, { collection, action: 'replace', ...locations });
    return true;
  }

  /** Another way to a known collection: `/pets/search`, or `/posts/{id}/comments` beside `/comments/{id}`. */
  private addAlias(key: string): boolean {
    const last = lastSegment(key);
    const isVerb = LIST_VERB.test(last) || CREATE_VERB.test(last);
    const noun = nounOf(last);
    const isAbove = (home: Collection) =>
      home.noun === noun &&
      home.idParameter &&
      countParameters(home.key) <= countParameters(key) &&
      key.startsWith(home.key.slice(0, home.key.lastIndexOf('{}') + 1));
    const collection = isVerb
      ? this.byKey.get(parentKey(key))
      : [...this.byKey.values()].filter(isAbove).toSorted((a, b) => b.key.length - a.key.length)[0];
    if (!collection || collection.isSingle) return false;

    const before = this.roles.size;
    const lister = this.at(key, 'GET');
    const list = this.listIn(lister, collection.noun, true);
    if (list && similarity(this.document, list.item, collection.item) > 0.5)
      this.setRole(lister, { collection, action: 'list', response: list });
    else if (lister) return false;
    if (!LIST_VERB.test(last)) this.addCreate(this.at(key, 'POST'), collection);
    return this.roles.size > before;
  }

  private addSingle(key: string) {
    const noun = nounOf(lastWord(key));
    const item = this.itemIn(this.at(key, 'GET'), noun)?.item;
    if (!item || !(this.at(key, 'PUT') ?? this.at(key, 'PATCH'))) return;
    const collection: Collection = { key, noun, isSingle: true, item, views: [], listed: [] };
    this.byKey.set(key, collection);
    this.addItemRoles(key, collection);
  }
}

const found = new WeakMap<JsonObject, Collections>();

/** A description's collections, and what each operation does to them, from its paths and bodies alone. */
export function findCollections(document: JsonObject): Collections {
  let collections = found.get(document);
  if (!collections) {
    const { byKey, roles } = new Finder(document);
    collections = { byKey, roleOf: (operation) => roles.get(nameOfOperation(operation)) };
    found.set(document, collections);
  }
  return collections;
}
