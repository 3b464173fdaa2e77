import { createMcpHandler } from '@modelcontextprotocol/server';
import type { EndpointOptions } from '../../endpoint/EndpointOptions.ts';
import { forwardedAddress, rateLimiter } from '../../endpoint/rateLimit.ts';
import { readPostedJson } from '../../endpoint/readBody.ts';
import { Refusal } from '../../endpoint/Refusal.ts';
import type { Docs } from './Docs.ts';
import { docsServer } from './docsServer.ts';

const UNREADABLE = 'The docs cannot be read at the moment.';
/** The first of the codes that JSON-RPC reserves for a server's own errors. */
const SERVER_ERROR = -32_000;

/** The SDK's handler, behind our limits. */
export function httpHandler(open: () => Promise<Docs>, options: EndpointOptions) {
  const { clientOf = forwardedAddress, allowedOrigins = [], onError = console.error } = options;
  const secondsToWait = rateLimiter({ perClient: 120, total: 1200, ...options.rateLimit });
  function explain(error: unknown): string {
    onError(error);
    return UNREADABLE;
  }
  // The tools never change, so no client has a reason to hold a stream open.
  const sdk = createMcpHandler(async () => docsServer((await open()).site, open, explain), {
    maxSubscriptions: 0,
  });

  async function answer(request: Request): Promise<Response> {
    const origin = request.headers.get('origin');
    if (origin !== null && origin !== new URL(request.url).origin && !allowedOrigins.includes(origin))
      throw new Refusal(403, 'Pages on this origin may not call this server.');
    if (request.method === 'OPTIONS') return new Response(null, { status: 204 });
    const parsedBody = await readPostedJson(request);
    // Older versions of the protocol allow several calls in one body, and each counts.
    for (let left = Array.isArray(parsedBody) ? parsedBody.length || 1 : 1; left > 0; left--) {
      const wait = secondsToWait(clientOf(request));
      if (wait !== undefined)
        throw new Refusal(429, 'There are too many requests.', { 'retry-after': `${wait}` });
    }
    await open();
    return sdk.fetch(request, { parsedBody });
  }

  function refuse(error: unknown): Response {
    const { status, message, headers } = error instanceof Refusal ? error : new Refusal(502, explain(error));
    return Response.json(
      { jsonrpc: '2.0', id: null, error: { code: SERVER_ERROR, message } },
      { status, headers },
    );
  }

  return async (request: Request): Promise<Response> => {
    const response = await answer(request).catch(refuse);
    const origin = request.headers.get('origin') ?? '';
    response.headers.set('cache-control', 'no-store, no-transform');
    response.headers.append('vary', 'origin');
    if (allowedOrigins.includes(origin)) {
      response.headers.set('access-control-allow-origin', origin);
      response.headers.set(
        'access-control-allow-headers',
        request.headers.get('access-control-request-headers') ?? '*',
      );
      response.headers.set('access-control-expose-headers', 'retry-after');
    }
    return response;
  };
}
