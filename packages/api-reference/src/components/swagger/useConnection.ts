import { useSyncExternalStore } from 'react';
import type { Server } from '../../model/views.ts';
import type { Credential, Secret } from '../../sandbox/credentials.ts';
import { createSignal } from './signal.ts';

/** Filled in for the sandbox, so that the first request succeeds. */
export const SANDBOX_SECRET = { value: 'sandbox-token', user: 'sandbox' };

/** What the reader has entered for all panels. It is never stored, so it ends with the page. */
const remembered = new Map<string, string>();
const changes = createSignal();

function remember(key: string, value: string) {
  remembered.set(key, value);
  changes.notify();
}

/** The URL of the server that the reader chose. It is empty for the sandbox. */
export const chosenServer = (offered: Server[]) =>
  offered.find(({ url }) => url === remembered.get('server'))?.url ?? '';

/** The chosen server, and the secrets for that server. */
export function useConnection(offered: Server[]) {
  useSyncExternalStore(changes.subscribe, changes.count);
  const server = chosenServer(offered);
  // By origin, so that a secret meant for one host is never sent to another.
  const origin = server && (URL.parse(server, location.href)?.origin ?? server);
  const keyOf = ({ id }: Credential, part: keyof Secret) => JSON.stringify([origin, id, part]);
  const partOf = (credential: Credential, part: keyof Secret) =>
    remembered.get(keyOf(credential, part)) ?? (server ? undefined : SANDBOX_SECRET[part]);
  return {
    server,
    chooseServer: (url: string) => remember('server', url),
    secretOf: (credential: Credential): Secret => ({
      value: partOf(credential, 'value'),
      user: partOf(credential, 'user'),
    }),
    setSecret: (credential: Credential, part: keyof Secret, text: string) =>
      remember(keyOf(credential, part), text),
  };
}

export type Connection = ReturnType<typeof useConnection>;
