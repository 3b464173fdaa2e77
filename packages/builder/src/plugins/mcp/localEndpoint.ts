import { decodePath, withoutBase } from '@lectern/theme/model';
import { hostHeaderValidationResponse, localhostAllowedHostnames } from '@modelcontextprotocol/server';
import { messageOf, type RequestHandler, type ServedSite } from '../../toolkit.ts';
import { httpHandler } from './httpHandler.ts';
import { keptOpen } from './keptOpen.ts';
import { sourceOfFiles } from './sources.ts';

/** Under `dev`, an agent should see an edit at once. */
const MAX_AGE_MS = 1000;

export function localEndpoint(server: ServedSite): RequestHandler {
  const open = keptOpen(() => sourceOfFiles('this server', (path) => server.read(path)), MAX_AGE_MS);
  const handler = httpHandler(open, {
    rateLimit: { perClient: Infinity, total: Infinity },
    onError: (error) => console.error(`The MCP server failed: ${messageOf(error)}`),
  });
  return (request) => {
    const path = withoutBase(decodePath(new URL(request.url).pathname), decodePath(server.base));
    // The site may have a page of that name, which a browser asks for.
    const isAgent = request.method === 'POST' || request.headers.get('accept')?.includes('text/event-stream');
    if (!isAgent || (path !== '/mcp' && path !== '/mcp/')) return undefined;
    // This guards against DNS rebinding, where a web page points its own host name at this address.
    return hostHeaderValidationResponse(request, localhostAllowedHostnames()) ?? handler(request);
  };
}
