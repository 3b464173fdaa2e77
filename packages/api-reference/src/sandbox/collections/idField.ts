import type { JsonObject } from '@lectern/theme/model';
import { findName, isIdName, nounOf, splitName } from './names.ts';
import { fieldsOf, NO_SHAPE, typeOf, type DataShape } from './shapes.ts';

const GENERATED = ['id', 'uuid', 'gid', 'sid', 'uid', 'guid', 'pk'];
const CHOSEN = ['key', 'slug', 'login', 'username', 'code', 'name'];

/** The field of an item that its path's last parameter stands for: `number`, for `/issues/{issue_number}`. */
export function findIdField(
  document: JsonObject,
  item: DataShape,
  noun: string,
  parameter?: { name: string; shape: DataShape },
): string[] | undefined {
  const { name = 'id', shape = NO_SHAPE } = parameter ?? {};
  const words = splitName(name);
  // `/customers/{customer}` does not say which field it means.
  const named = nounOf(name) === noun ? [] : words.map((_, index) => words.slice(index).join(''));
  const isText = typeOf(document, shape) === 'string' && !isIdName(name);

  function within(holder: DataShape, wanted: string[]) {
    const fields = [...fieldsOf(document, holder)].filter(
      ([, field]) => !/object|array|boolean/.test(typeOf(document, field) ?? ''),
    );
    const texts = fields.filter(([, field]) => typeOf(document, field) === 'string');
    const among = (some: typeof fields) => findName(new Map(some).keys(), wanted);
    return isText && wanted !== named ? among(texts) : among(fields);
  }

  const ownId = [...fieldsOf(document, item).keys()].filter(
    (field) => isIdName(field) && nounOf(splitName(field).slice(0, -1).join('')) === noun,
  );
  const direct = within(item, named);
  if (direct) return [direct];
  const inMetadata = within(fieldsOf(document, item).get('metadata') ?? NO_SHAPE, named);
  if (inMetadata) return ['metadata', inMetadata];
  const usual = within(item, [...GENERATED, ...ownId, ...(parameter ? [name, ...CHOSEN] : [])]);
  return usual ? [usual] : undefined;
}
