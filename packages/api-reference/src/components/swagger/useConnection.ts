import { useSyncExternalStore } from 'react';
import type { Credential, Secret } from '../../sandbox/credentials.ts';

/** What the reader has entered for all panels. It is never stored, so it ends with the page. */
let remembered: ReadonlyMap<string, string> = new Map();
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function remember(key: string, value: string) {
  remembered = new Map(remembered).set(key, value);
  for (const listener of listeners) listener();
}

/** The chosen server's URL, which is empty for the sandbox, and the secrets for that server. */
export function useConnection(offered: string[]) {
  const memory = useSyncExternalStore(subscribe, () => remembered);
  const server = offered.find((url) => url === memory.get('server')) ?? '';
  // By origin, so that a secret meant for one host is never sent to another.
  const origin = server && (URL.parse(server, location.href)?.origin ?? server);
  const keyOf = ({ id }: Credential, part: keyof Secret) => JSON.stringify([origin, id, part]);
  return {
    server,
    chooseServer: (url: string) => remember('server', url),
    secretOf: (credential: Credential): Secret => ({
      value: memory.get(keyOf(credential, 'value')),
      user: memory.get(keyOf(credential, 'user')),
    }),
    setSecret: (credential: Credential, part: keyof Secret, text: string) =>
      remember(keyOf(credential, part), text),
  };
}

export type Connection = ReturnType<typeof useConnection>;
