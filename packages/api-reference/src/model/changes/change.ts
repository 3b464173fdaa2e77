import type { Operation } from '../operations.ts';

export type ChangeKind =
  | 'operationAdded'
  | 'operationRemoved'
  | 'operationDeprecated'
  | 'serverRemoved'
  | 'serverAdded'
  | 'serverChanged'
  | 'securityChanged'
  | 'added'
  | 'addedAsRequired'
  | 'removed'
  | 'nowRequired'
  | 'nowOptional'
  | 'deprecated'
  | 'typeChanged'
  | 'styleChanged'
  | 'valuesAdded'
  | 'valuesRemoved'
  | 'variantsAdded'
  | 'variantsRemoved'
  | 'mediaTypesAdded'
  | 'mediaTypesRemoved'
  | 'keywordAdded'
  | 'keywordRemoved'
  | 'keywordChanged';

/** The part of an operation that a change is in. */
export type ChangedPart =
  | 'operation'
  | 'path'
  | 'query'
  | 'header'
  | 'cookie'
  | 'requestBody'
  | 'response'
  | 'responseHeader';

/** What differs, wherever it is. */
export interface Difference {
  kind: ChangeKind;
  /** Whether a client that worked before may now fail. */
  isBreaking: boolean;
  /** The limit or the default that changed, such as `maxLength`. */
  keyword?: string;
  from?: string;
  to?: string;
  /** The values, variants, media types or servers that came or went. */
  values?: string[];
}

export interface FieldPlace {
  /** The named schema that the field is written in. */
  schema?: string;
  /** From that schema, or else from the parameter or the body: `items[].price`. */
  field?: string;
}

export interface Finding extends Difference, FieldPlace {
  part: ChangedPart;
  /** Of a response, unless the change is in a named schema. */
  status?: string;
}

export type ChangedOperation = Pick<Operation, 'method' | 'path' | 'kind' | 'summary'>;

/** One change, with all the operations that it reaches. */
export interface Change extends Finding {
  operations: ChangedOperation[];
}

export const missingFrom = <Item>(items: Item[], others: Item[]) => {
  const known = new Set(others);
  return items.filter((item) => !known.has(item));
};
