import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { decodePath, withoutBase } from '@lectern/theme/model';
import { MANIFEST_FILE, type Manifest } from '../../search/format.ts';
import { messageOf, UsageError } from '../../node/model/problem.ts';
import type { SiteFiles } from '../../node/serve/server.ts';

const DEFAULT_MODEL = 'gpt-4o-mini';

/** Serves the site's Ask AI endpoint too, if the environment names a model. */
export async function withAskAi(files: SiteFiles): Promise<SiteFiles> {
  const { LECTERN_AI_URL: url, LECTERN_AI_KEY: apiKey, LECTERN_AI_MODEL: model } = process.env;
  if (!url && !apiKey) return files;
  if (!url || !apiKey)
    throw new UsageError('Ask AI needs both LECTERN_AI_URL and LECTERN_AI_KEY. Set both, or neither.');
  if (!/^https?:\/\//.test(url))
    throw new UsageError('LECTERN_AI_URL must be a URL, such as "https://api.openai.com/v1".');
  const [{ createAskHandler }, { createLocalSearch }, { createRequestListener }] = await Promise.all([
    import('./createAskHandler.ts'),
    import('../../search/localSearch.ts'),
    import('@remix-run/node-fetch-server'),
  ]);

  async function read(path: string): Promise<string | undefined> {
    const found = await files.find(path);
    if (found && 'file' in found) return readFile(found.file, 'utf8');
    return found && 'content' in found ? String(found.content) : undefined;
  }

  async function askPathOf(folder: string): Promise<string | undefined> {
    const manifest: Partial<Manifest> = JSON.parse((await read(folder + MANIFEST_FILE)) ?? '{}');
    return manifest.askPath;
  }

  const listenerFor = (folder: string) =>
    createRequestListener(
      createAskHandler({
        site: createLocalSearch(
          async (path) => (await read(folder + path)) ?? Promise.reject(new Error(`${path} is missing.`)),
        ),
        url,
        apiKey,
        model: model || DEFAULT_MODEL,
        onError: (error) => console.error(`Ask AI failed: ${messageOf(error).replaceAll(apiKey, '…')}`),
      }),
    );

  const listeners = new Map<string, RequestListener>();
  return {
    ...files,
    async post(requested) {
      const path = withoutBase(decodePath(requested), decodePath(files.base())) ?? '';
      // A locale is a site of its own, one folder down.
      for (const folder of ['/', /^\/[\w-]+\//.exec(path)?.[0] ?? '/']) {
        if ((await askPathOf(folder)) !== requested) continue;
        if (!listeners.has(folder)) listeners.set(folder, listenerFor(folder));
        return listeners.get(folder);
      }
      return undefined;
    },
  };
}
