import type { Json, JsonObject } from '@lectern/theme/model';
import { asObject, isObject } from '../../model/json.ts';

export interface Item {
  /** As it is written in a path. */
  id: string;
  value: JsonObject;
  /** The reader made it, so what lies under it starts empty. */
  isCreated?: boolean;
  /** The parent that it was created under, where its own path does not name that. */
  owner?: string;
}

/** All that the reader has changed in one API. A list that is not here still has its first items. */
export interface SandboxData {
  /** How many items were created, so that no id is given out twice. */
  created: number;
  /** By `scopeOf`. The newest item is first. */
  lists: Record<string, Item[]>;
  /** The secrets that the reader gave as ids. They are never stored. */
  secrets?: string[];
}

export const NO_DATA: SandboxData = { created: 0, lists: {} };

/** Browsers allow a site about 5 million, and a site may have several APIs. */
export const MAX_CHARACTERS = 500_000;

const SECRET = /(password|passwd|passphrase|secret|token|credentials?|(api|private|secret|access)[_-]?key)$/i;

export const isSecretName = (name: string) => SECRET.test(name);

/** The data as text to store. Fields that are named as secrets stay in memory alone, as does what has one in its path. */
export function writeData({ created, lists, secrets = [] }: SandboxData): string {
  const isOpen = ({ id, owner }: Item) =>
    !secrets.some((secret) => id === secret || owner?.endsWith(` ${secret}`));
  const stored = Object.entries(lists)
    .filter(([scope]) => !secrets.some((secret) => scope.includes(JSON.stringify(secret))))
    .map(([scope, items]) => [scope, items.filter(isOpen)]);
  return JSON.stringify({ created, lists: Object.fromEntries(stored) }, (name, value: unknown) =>
    typeof value === 'string' && isSecretName(name) ? undefined : value,
  );
}

const isItem = (item: Json) => isObject(item) && typeof item.id === 'string' && isObject(item.value);

const isData = (data: unknown): data is SandboxData =>
  isObject(data) &&
  Number.isSafeInteger(data.created) &&
  isObject(data.lists) &&
  Object.values(asObject(data.lists)).every((list) => Array.isArray(list) && list.every(isItem));

/** Text that is not what `writeData` wrote counts as no data. */
export function readData(text: string | null): SandboxData {
  try {
    const data: unknown = JSON.parse(text ?? '');
    return isData(data) ? data : NO_DATA;
  } catch {
    return NO_DATA;
  }
}
