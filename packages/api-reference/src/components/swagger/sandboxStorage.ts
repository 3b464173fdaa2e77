// What the sandbox remembers in this tab, and the ids that each server's responses have shown.
import { useSyncExternalStore } from 'react';
import { readData, writeData, type SandboxData } from '../../sandbox/memory/data.ts';
import { readMentions, writeMentions, type Mention } from '../../sandbox/mentions.ts';
import type { Known } from '../../sandbox/offers.ts';
import { createSignal } from './signal.ts';

const PREFIX = 'lectern-sandbox';
const MENTIONS_KEY = `${PREFIX}-ids`;
const dataKey = (descriptionUrl: string) => `${PREFIX}:${descriptionUrl}`;

const changes = createSignal();
const dataByApi = new Map<string, SandboxData>();
/** By server URL. The sandbox has the key `''`, and only its list is stored. */
const mentionsByServer = new Map<string, Mention[]>();

/** A browser may refuse storage, or have no room. The data then lasts until a reload. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}

function store(key: string, text: string) {
  withStorage((storage) => {
    // If there is no room, a reload must not bring back older data.
    storage.removeItem(key);
    storage.setItem(key, text);
  });
}

// Back can restore a page whose copy is older than what another page has stored since.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  dataByApi.clear();
  mentionsByServer.delete('');
  changes.notify();
});

export function sandboxData(descriptionUrl: string): SandboxData {
  const data =
    dataByApi.get(descriptionUrl) ??
    readData(withStorage((storage) => storage.getItem(dataKey(descriptionUrl))));
  dataByApi.set(descriptionUrl, data);
  return data;
}

export function keepSandboxData(descriptionUrl: string, data: SandboxData) {
  if (data === sandboxData(descriptionUrl)) return;
  dataByApi.set(descriptionUrl, data);
  store(dataKey(descriptionUrl), writeData(data));
  changes.notify();
}

export function mentionsFrom(server: string): Mention[] {
  const mentions =
    mentionsByServer.get(server) ??
    (server ? [] : readMentions(withStorage((storage) => storage.getItem(MENTIONS_KEY))));
  mentionsByServer.set(server, mentions);
  return mentions;
}

export function keepMentions(server: string, mentions: Mention[]) {
  if (mentions === mentionsFrom(server)) return;
  mentionsByServer.set(server, mentions);
  const secrets = [...dataByApi.values()].flatMap((data) => data.secrets ?? []);
  if (!server) store(MENTIONS_KEY, writeMentions(mentions, secrets));
  changes.notify();
}

/** Gives every API of the site its first items again. */
export function resetSandbox() {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
  dataByApi.clear();
  mentionsByServer.delete('');
  changes.notify();
}

/** What is known of the items on a server or, where `server` is empty, in the sandbox. */
export const knownAbout = (descriptionUrl: string, server: string): Known => ({
  mentions: mentionsFrom(server),
  data: server ? undefined : sandboxData(descriptionUrl),
});

export function useKnown(descriptionUrl: string, server: string): Known {
  useSyncExternalStore(changes.subscribe, changes.count);
  return knownAbout(descriptionUrl, server);
}
