import { decodePath, withoutBase } from '@lectern/theme/model';
import { MANIFEST_FILE, type Manifest } from '../../search/format.ts';
import { createLocalSearch } from '../../search/localSearch.ts';
import { messageOf, type RequestHandler, type ServedSite } from '../../toolkit.ts';
import { createAskHandler, type AskHandlerOptions } from './createAskHandler.ts';

/** Answers the questions that are posted to the path which the site's search index names. */
export function localEndpoint(
  server: ServedSite,
  account: Pick<AskHandlerOptions, 'url' | 'apiKey' | 'model' | 'maxTokens' | 'maxTokensParameter'>,
): RequestHandler {
  const handlers = new Map<string, RequestHandler>();

  async function askPathOf(folder: string): Promise<string | undefined> {
    const manifest: Partial<Manifest> = JSON.parse((await server.read(folder + MANIFEST_FILE)) ?? '{}');
    return manifest.askPath;
  }

  const handlerFor = (folder: string) =>
    createAskHandler({
      ...account,
      site: createLocalSearch(
        async (path) =>
          (await server.read(folder + path)) ?? Promise.reject(new Error(`${path} is missing.`)),
      ),
      onError: (error) => console.error(`Ask AI failed: ${messageOf(error)}`),
    });

  return async (request) => {
    if (request.method !== 'POST') return undefined;
    const { pathname } = new URL(request.url);
    const path = withoutBase(decodePath(pathname), decodePath(server.base)) ?? '';
    // A locale is a site of its own, one folder down.
    for (const folder of ['/', /^\/[\w-]+\//.exec(path)?.[0] ?? '/']) {
      if ((await askPathOf(folder)) !== pathname) continue;
      const handler = handlers.get(folder) ?? handlerFor(folder);
      handlers.set(folder, handler);
      return handler(request);
    }
    return undefined;
  };
}
