import type { LecternPlugin } from '../../toolkit.ts';

/** Has `dev` and `preview` serve the site to agents, at `<base>mcp`. */
export const mcp = (): LecternPlugin => ({
  name: 'mcp',
  onServe: async (server) => (await import('./localEndpoint.ts')).localEndpoint(server),
});
