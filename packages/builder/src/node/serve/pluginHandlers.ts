import { readFile } from 'node:fs/promises';
import { callHook } from '../hooks/callHook.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { LecternPlugin, RequestHandler, ServedSite } from '../model/plugin.ts';
import type { SiteFiles } from './server.ts';

/** Runs the plugins' `onServe`. */
export async function startPlugins(
  plugins: LecternPlugin[],
  origin: ConfigOrigin,
  files: Pick<SiteFiles, 'base' | 'find'>,
): Promise<NonNullable<SiteFiles['intercept']>> {
  const server: ServedSite = {
    base: files.base(),
    async read(path) {
      const found = await files.find(path);
      if (found && 'file' in found) return readFile(found.file, 'utf8');
      return found && 'content' in found ? Buffer.from(found.content).toString() : undefined;
    },
  };
  const handlers = new Map<LecternPlugin, RequestHandler>();
  for (const plugin of plugins) {
    const handler = await callHook({ plugin, hook: 'onServe', origin }, () => plugin.onServe?.(server));
    if (handler) handlers.set(plugin, handler);
  }
  if (handlers.size === 0) return async () => false;

  const { createRequest, sendResponse } = await import('@remix-run/node-fetch-server');
  return async (incoming, outgoing) => {
    const request = createRequest(incoming, outgoing);
    for (const [plugin, handler] of handlers) {
      const call = { plugin, hook: 'onServe', origin, page: incoming.url } as const;
      const response = await callHook(call, () => handler(request));
      if (!response) continue;
      await callHook(call, () => sendResponse(outgoing, response));
      return true;
    }
    return false;
  };
}
