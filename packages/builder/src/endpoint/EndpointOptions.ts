import type { RateLimits } from './rateLimit.ts';

/** The options that the handlers of Ask AI and MCP share. */
export interface EndpointOptions {
  /** Requests a minute, from one client and in all. The defaults are 10 and 60 for Ask AI, and 120 and 1,200 for MCP. */
  rateLimit?: Partial<RateLimits>;
  /** Identifies a request's client. By default, the address that the nearest proxy added to `X-Forwarded-For`. */
  clientOf?: (request: Request) => string;
  /** Other origins whose web pages may call the handler. A client that is not a web page needs no entry. */
  allowedOrigins?: string[];
  /** Called with each failure. Clients are told none of the details. */
  onError?: (error: unknown) => void;
}
