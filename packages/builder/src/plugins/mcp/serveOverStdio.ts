import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { messageOf, UsageError } from '../../toolkit.ts';
import { docsServer } from './docsServer.ts';
import { keptOpen } from './keptOpen.ts';
import { sourceAt } from './sources.ts';

/** `lectern mcp`. It serves until the client closes standard input. */
export async function serveOverStdio(site: string): Promise<void> {
  const open = keptOpen(() => sourceAt(site));
  const docs = await open().catch((error: unknown) => {
    throw new UsageError(messageOf(error));
  });
  const report = (error: unknown) => console.error(messageOf(error));
  // The person who runs the command owns the site's files, so their agent may see the real error.
  function explain(error: unknown): string {
    report(error);
    return messageOf(error);
  }
  serveStdio(() => docsServer(docs.site, open, explain), { onerror: report });
  console.error(`Serving "${docs.site.title}" from ${site} over stdio.`);
}
