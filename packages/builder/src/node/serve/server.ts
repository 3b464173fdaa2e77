import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { basename, dirname } from 'node:path';
import { decodePath, normalizeRoute, splitHref, withoutBase } from '@lectern/theme/model';
import { lookup } from 'mrmime';
import send from 'send';
import { NOT_FOUND_PAGE } from '../../client/protocol.ts';
import type { LocalServer } from '../model/command.ts';
import { InputError, messageOf, UsageError } from '../model/problem.ts';
import { urlOf } from '../model/urls.ts';

const DEFAULT_PORT = 3000;
const PORTS_TO_TRY = 50;

/** A file on disk, content in memory, or a handler for what is neither. */
export type Resource =
  | { file: string }
  | { content: string | Uint8Array }
  | { handle: (response: ServerResponse) => void };

/** A site as a set of files, such as `/a/index.html`. */
export interface SiteFiles {
  base(): string;
  trailingSlash?(): boolean | undefined;
  /** The path to open first, where that is not the base. */
  start?: string;
  /** The Content-Security-Policy to send. */
  policy?(): string | undefined;
  find(path: string): Resource | undefined | Promise<Resource | undefined>;
  /** Offers a request to the plugins, and tells whether one answered it. */
  intercept?(request: IncomingMessage, response: ServerResponse): Promise<boolean>;
}

async function handleRequest(
  files: SiteFiles,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const base = files.base();
  const { path: requested, search } = splitHref(request.url ?? '/');
  if (await files.intercept?.(request, response)) return;
  const redirect = (route: string) =>
    void response.writeHead(302, { location: urlOf(route, { base }) + search }).end();
  const asWritten = withoutBase(decodePath(requested), decodePath(base));
  const path = asWritten?.normalize();
  if (path === undefined && requested === '/') return redirect('/');

  function reply(status: number, name: string, found: Resource) {
    response.statusCode = status;
    response.setHeader('cache-control', 'no-cache');
    const policy = name.endsWith('.html') && files.policy?.();
    if (policy) response.setHeader('content-security-policy', policy);
    if ('handle' in found) found.handle(response);
    else if ('file' in found) {
      const options = {
        root: dirname(found.file),
        dotfiles: 'allow',
        etag: status === 200,
        lastModified: false,
      } as const;
      send(request, encodeURIComponent(basename(found.file)), options).pipe(response);
    } else
      response
        .setHeader('content-type', `${lookup(name) ?? 'application/octet-stream'}; charset=utf-8`)
        .end(found.content);
  }

  if (path !== undefined && !/\0|\\|(^|\/)\.\.(\/|$)/.test(path)) {
    const route = normalizeRoute(path);
    const file = path.endsWith('/') || path.endsWith('/index.html') ? undefined : await files.find(path);
    if (file) return reply(200, path, file);
    // The bundler keeps the Unicode form of an imported file's name.
    const imported =
      asWritten && asWritten !== path && path.startsWith('/assets/') && (await files.find(asWritten));
    if (imported) return reply(200, path, imported);
    const page = await files.find(`${route}index.html`);
    const isPageUrl = requested.endsWith('/')
      ? path === route
      : `${path}/` === route && files.trailingSlash?.() === false;
    if (page) return isPageUrl ? reply(200, 'index.html', page) : redirect(route);
  }
  // Each locale has a not-found page of its own.
  const folder = /^\/[\w-]+(?=\/)/.exec(path ?? '')?.[0] ?? '';
  reply(
    404,
    NOT_FOUND_PAGE,
    (await files.find(folder + NOT_FOUND_PAGE)) ??
      (await files.find(NOT_FOUND_PAGE)) ?? { content: 'Not found' },
  );
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  for (let next = port ?? DEFAULT_PORT; ; next++) {
    try {
      await once(server.listen(next, '127.0.0.1'), 'listening');
      const address = server.address();
      return typeof address === 'object' && address ? address.port : next;
    } catch (error) {
      if (port === undefined && next < DEFAULT_PORT + PORTS_TO_TRY) continue;
      throw new UsageError(`Port ${next} cannot be used (${messageOf(error)}). Choose another with --port.`);
    }
  }
}

/** Serves a site on loopback as a good static host would. With no port, on the first free one from 3000. */
export async function startServer(files: SiteFiles, port: number | undefined): Promise<LocalServer> {
  const server = createServer((request, response) => {
    handleRequest(files, request, response).catch((error: unknown) => {
      console.error(error instanceof InputError ? error.message : error);
      if (response.headersSent) return void response.destroy();
      response.writeHead(500, { 'content-type': 'text/plain; charset=utf-8' }).end(messageOf(error));
    });
  });
  return {
    origin: `http://localhost:${await listen(server, port)}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** The same until the process ends. Gives the URL to open. */
export async function serve(files: SiteFiles, port: number | undefined): Promise<string> {
  return (await startServer(files, port)).origin + (files.start ?? files.base());
}
