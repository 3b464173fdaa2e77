const WINDOW_MS = 60_000;

export interface RateLimits {
  /** Requests a minute from one client. */
  perClient: number;
  /** Requests a minute from all clients together. This limit applies even if clients fake their addresses. */
  total: number;
}

/** The address that the nearest proxy added. The earlier addresses in the header can be forged by the client. */
export const forwardedAddress = ({ headers }: Request) =>
  headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? '';

/** Gives a function that counts a request, or else returns how many seconds the client has to wait. */
export function rateLimiter({ perClient, total }: RateLimits): (client: string) => number | undefined {
  let accepted: { client: string; time: number }[] = [];
  return (client) => {
    const now = Date.now();
    accepted = accepted.filter(({ time }) => now - time < WINDOW_MS);
    const own = accepted.filter((one) => one.client === client);
    if (own.length < perClient && accepted.length < total) return void accepted.push({ client, time: now });
    const oldest = (own.length >= perClient ? own : accepted)[0]?.time ?? now;
    return Math.ceil((oldest + WINDOW_MS - now) / 1000);
  };
}
