import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import { asList, entriesOf, isObject } from '../json.ts';
import type { ApiLabels } from '../labels.ts';
import type { FlatSchema } from './flatten.ts';

/** A row below a value, and the schemas that all apply to it. */
export type Member = [name: string, schemas: Json[]];

const saysSomething = (schema: Json | undefined): schema is JsonObject =>
  isObject(schema) && Object.keys(schema).length > 0;

/** What an object or a tuple holds. A variant lists, of its parent's fields, those that it narrows or requires. */
export function membersOf(flat: FlatSchema, variantOf: FlatSchema | undefined, labels: ApiLabels): Member[] {
  const { properties, required, keywords } = flat;
  const names = new Set([...properties.keys(), ...required]);
  const others = [keywords.additionalProperties, keywords.unevaluatedProperties].find(saysSomething);
  const positions = asList(keywords.prefixItems ?? keywords.items);
  return [
    ...[...names].map((name): Member => [
      name,
      [...(variantOf?.properties.get(name) ?? []), ...(properties.get(name) ?? [])],
    ]),
    ...entriesOf(keywords.patternProperties).map(([pattern, schema]): Member => [`/${pattern}/`, [schema]]),
    ...positions.map((schema, index): Member => [`[${index}]`, [schema]]),
    ...(others ? [[labels.anyKey, [others]] satisfies Member] : []),
  ];
}

export interface Rule {
  name: string;
  schema: JsonObject;
  /** It is about the value itself, and not about a part of it. */
  isAboutWhole: boolean;
}

const OF_WHOLE = [
  ['if', 'ruleIf'],
  ['then', 'ruleThen'],
  ['else', 'ruleElse'],
  ['not', 'ruleNot'],
] as const;
const OF_PART = {
  propertyNames: 'keyNames',
  contains: 'ruleContains',
  unevaluatedItems: 'otherItems',
  contentSchema: 'decodedContent',
} as const;

/** The further schemas that a value has to fit, such as those of `if` and `then`. */
export function rulesOf({ sources }: FlatSchema, labels: ApiLabels): Rule[] {
  const rules: Rule[] = [];
  function add(name: string, schema: Json | undefined, isAboutWhole: boolean) {
    if (saysSomething(schema)) rules.push({ name, schema, isAboutWhole });
  }
  for (const source of sources) {
    for (const [keyword, label] of OF_WHOLE) add(labels[label], source[keyword], true);
    for (const [field, schema] of entriesOf(source.dependentSchemas ?? source.dependencies))
      add(formatLabel(labels.withField, { field }), schema, true);
    for (const [keyword, label] of Object.entries(OF_PART)) add(labels[label], source[keyword], false);
  }
  return rules;
}
