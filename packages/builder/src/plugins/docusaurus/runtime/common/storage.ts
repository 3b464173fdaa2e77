import settings from '@generated/site-storage';
import { useMemo, useSyncExternalStore } from 'react';
import type { SiteStorage } from '../dataTypes.ts';

type Kind = SiteStorage['type'] | 'none';

function storageOf(kind: Kind): Storage | undefined {
  try {
    return kind === 'none' ? undefined : window[kind];
  } catch {
    // On the server, and where the browser refuses storage.
    return undefined;
  }
}

export function createStorageSlot(
  name: string,
  { persistence = settings.type }: { persistence?: Kind } = {},
) {
  const key = name + settings.namespace;
  const storageArea = storageOf(persistence);
  const get = () => storageArea?.getItem(key) ?? null;

  function change(newValue: string | null) {
    const oldValue = get();
    if (!storageArea || oldValue === newValue) return;
    try {
      if (newValue === null) storageArea.removeItem(key);
      else storageArea.setItem(key, newValue);
    } catch (error) {
      return console.error(error);
    }
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent('storage', { key, oldValue, newValue, storageArea, url: location.href }));
  }

  return {
    get,
    set: (value: string) => change(value),
    del: () => change(null),
    listen(listener: (event: StorageEvent) => void) {
      const onChange = (event: StorageEvent) =>
        event.storageArea === storageArea && event.key === key && listener(event);
      addEventListener('storage', onChange);
      return () => removeEventListener('storage', onChange);
    },
  };
}

export function useStorageSlot(name: string | null, { persistence }: { persistence?: Kind } = {}) {
  const slot = useMemo(
    () => createStorageSlot(name ?? '', { persistence: name === null ? 'none' : persistence }),
    [name, persistence],
  );
  return [
    useSyncExternalStore(
      (listener) => slot.listen(listener),
      slot.get,
      () => null,
    ),
    slot,
  ] as const;
}

export const listStorageKeys = (kind: Kind = settings.type) => Object.keys(storageOf(kind) ?? {});
