import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, entriesOf, isExactNumber, isObject, plainText } from './json.ts';
import { lookUp } from './references.ts';
import { flatten } from './schema/flatten.ts';
import type { Holder, Spellings } from './spellings.ts';
import { walk } from './walk.ts';

const TEXT_KEYS = ['title', 'version', 'summary', 'description', 'name', 'operationId', 'pattern'];
const VALUE_KEYS = ['example', 'x-example', 'default', 'const'];

/** YAML reads `01234` and `1.10` as numbers. Where the description wants text, this puts back what was typed. */
export function restoreText(document: JsonObject, spellings: Spellings): void {
  // `flatten` caches by document. A copy keeps the values that are about to change out of the real document's cache.
  const view = { ...document };

  function asText(holder: Holder, key: string) {
    const value: Json | undefined = Reflect.get(holder, key);
    if (typeof value === 'number' || typeof value === 'boolean' || isExactNumber(value))
      Reflect.set(holder, key, spellings.get(holder)?.get(key) ?? plainText(value ?? ''));
  }

  function conform(holder: Holder, key: string, schemas: (Json | undefined)[]) {
    const value: Json | undefined = Reflect.get(holder, key);
    if (value === undefined || value === null || (typeof value === 'string' && !isExactNumber(value))) return;
    const flat = flatten(view, schemas);
    if (typeof value !== 'object') {
      if (flat.types.length === 1 && flat.types[0] === 'string' && flat.keywords.type) asText(holder, key);
    } else
      for (const name of Object.keys(value)) {
        const below = Array.isArray(value) ? flat.items : flat.properties.get(name);
        conform(value, name, below ?? [flat.keywords.additionalProperties]);
      }
  }

  walk(document, (object) => {
    for (const key of TEXT_KEYS) if (spellings.get(object)?.has(key)) asText(object, key);
    const schemas = [object.schema ?? object];
    for (const key of VALUE_KEYS) conform(object, key, schemas);
    for (const list of [asList(object.enum), asList(object.examples)])
      for (const index of list.keys()) conform(list, String(index), schemas);
    if (!isObject(object.examples)) return;
    for (const [name, example] of entriesOf(object.examples)) {
      if (document.swagger) conform(object.examples, name, schemas);
      else {
        const { $ref } = asObject(example);
        const target = asObject(typeof $ref === 'string' ? lookUp(document, $ref) : example);
        for (const key of ['value', 'dataValue']) conform(target, key, schemas);
      }
    }
  });
}
