import { readFile } from 'node:fs/promises';
import { callHook } from '../hooks/callHook.ts';
import { publishedPath } from '../hooks/outputPaths.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { LecternPlugin, RequestHandler, ServedSite } from '../model/plugin.ts';
import type { SiteFiles } from './server.ts';

// The checks need Zod, which a `preview` with no handler should not wait for.
const importChecks = () => import('../hooks/results.ts');

/** Runs the plugins' `onServe`. */
export async function startPlugins(
  plugins: LecternPlugin[],
  origin: ConfigOrigin,
  files: Pick<SiteFiles, 'base' | 'find'>,
): Promise<NonNullable<SiteFiles['intercept']>> {
  const server: ServedSite = {
    base: files.base(),
    async read(path) {
      const found = await files.find(publishedPath(path));
      if (found && 'file' in found) return readFile(found.file, 'utf8');
      return found && 'content' in found ? Buffer.from(found.content).toString() : undefined;
    },
  };
  const handlers = new Map<LecternPlugin, RequestHandler>();
  for (const plugin of plugins) {
    await callHook({ plugin, hook: 'onServe', origin }, async () => {
      const given = await plugin.onServe?.(server);
      const handler = given && (await importChecks()).checkedHandler(given);
      if (handler) handlers.set(plugin, handler);
    });
  }
  if (handlers.size === 0) return async () => false;

  const { checkedResponse } = await importChecks();
  const { createRequest, sendResponse } = await import('@remix-run/node-fetch-server');
  return async (incoming, outgoing) => {
    let request: Request;
    try {
      request = createRequest(incoming, outgoing);
    } catch {
      // A `Request` cannot hold everything that HTTP allows, such as the path `//`.
      return false;
    }
    for (const [plugin, handler] of handlers) {
      const call = { plugin, hook: 'onServe', origin, page: incoming.url } as const;
      const response = await callHook(call, async () => checkedResponse(await handler(request)));
      if (!response) continue;
      await callHook(call, () => sendResponse(outgoing, response));
      return true;
    }
    return false;
  };
}
