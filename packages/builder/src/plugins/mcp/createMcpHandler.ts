// Nothing here may import from Node: the handler runs wherever `Request` and `Response` exist.
import type { RateLimits } from '../../endpoint/rateLimit.ts';
import { httpHandler } from './httpHandler.ts';
import { keptOpen } from './keptOpen.ts';
import { sourceAt } from './sources.ts';

export interface McpHandlerOptions {
  /** The URL of the published site, or the path of its output folder. */
  site: string;
  /** Requests a minute: 120 from one client and 1,200 in all, by default. */
  rateLimit?: Partial<RateLimits>;
  /** Tells clients apart. By default, the address that the nearest proxy added to `X-Forwarded-For`. */
  clientOf?: (request: Request) => string;
  /** The origins of web pages that may call it, besides its own. Most agents are not web pages, and need no entry. */
  allowedOrigins?: string[];
  /** Hears of each failure to read the site. Clients are told none of the details. */
  onError?: (error: unknown) => void;
}

/** Serves a site's docs to agents, by the Model Context Protocol's Streamable HTTP. It keeps no sessions. */
export function createMcpHandler(options: McpHandlerOptions): (request: Request) => Promise<Response> {
  const { site } = options;
  if (typeof site !== 'string' || !site)
    throw new TypeError(
      'createMcpHandler needs "site": the URL of the published site, or its output folder.',
    );
  return httpHandler(
    keptOpen(() => sourceAt(site)),
    options,
  );
}
