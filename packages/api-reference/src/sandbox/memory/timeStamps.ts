import type { Json, JsonObject } from '@lectern/theme/model';
import { entriesOf } from '../../model/json.ts';
import { flatten } from '../../model/schema/flatten.ts';
import { plainName } from '../collections/names.ts';
import { fieldsOf, isNumeric, type DataShape } from '../collections/shapes.ts';

const CREATED = /^(date|time)?(created|inserted|creation|createtime)(at|on|date|time|timestamp|datetime)?$/;
const UPDATED = /^(date|time)?(last)?(updated|modified|updatetime)(at|on|date|time|timestamp|datetime)?$/;

export const isTimeStamp = (name: string) => [CREATED, UPDATED].some((kind) => kind.test(plainName(name)));

function timeLike(
  document: JsonObject,
  field: DataShape,
  old: Json | undefined,
  time: Date,
): Json | undefined {
  if (isNumeric(document, field)) return Math.floor(time.getTime() / (Number(old) > 1e11 ? 1 : 1000));
  const { format } = flatten(document, field.schemas).keywords;
  const example = typeof old === 'string' ? old : '';
  if (format === 'date' || /^\d{4}-\d\d-\d\d$/.test(example)) return time.toISOString().slice(0, 10);
  const isTime = format === 'date-time' || /^(\d{4}-\d\d-\d\d|string$)/.test(example);
  return isTime ? time.toISOString().replace(/\.\d+/, '') : undefined;
}

/** The fields that say when an item was last changed and, if it `isNew`, when it was created. */
export function timeStamps(
  document: JsonObject,
  shape: DataShape,
  value: JsonObject,
  time: Date,
  isNew: boolean,
): JsonObject {
  return Object.fromEntries(
    [...fieldsOf(document, shape)].flatMap(([name, field]) => {
      const applies = isNew ? isTimeStamp(name) : UPDATED.test(plainName(name));
      const stamp = applies ? timeLike(document, field, value[name], time) : undefined;
      return stamp === undefined ? [] : [[name, stamp]];
    }),
  );
}

/** When an example says that its item was created. */
export function createdAt(value: JsonObject): number | undefined {
  const [, stamp] = entriesOf(value).find(([name]) => CREATED.test(plainName(name))) ?? [];
  const time =
    typeof stamp === 'number'
      ? stamp * (stamp > 1e11 ? 1 : 1000)
      : typeof stamp === 'string'
        ? Date.parse(stamp)
        : 0;
  return time > 1e11 && time < 1e13 ? time : undefined;
}
