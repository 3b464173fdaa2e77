// Nothing here may import from Node: the handler runs wherever `Request` and `Response` exist.
import type { EndpointOptions } from '../../endpoint/EndpointOptions.ts';
import { httpHandler } from './httpHandler.ts';
import { keptOpen } from './keptOpen.ts';
import { sourceAt } from './sources.ts';

export interface McpHandlerOptions extends EndpointOptions {
  /** The URL of the published site, or the path of its output folder. */
  site: string;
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
