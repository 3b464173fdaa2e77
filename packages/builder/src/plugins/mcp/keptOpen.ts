import { Docs } from './Docs.ts';
import type { Source } from './sources.ts';

/** Opens a site once, and again when it is this old, so that a new deployment shows. A failure is not kept. */
export function keptOpen(openSource: () => Promise<Source>, maxAgeMs = 60_000): () => Promise<Docs> {
  let kept: { docs: Promise<Docs>; time: number } | undefined;
  return () => {
    if (kept && Date.now() - kept.time < maxAgeMs) return kept.docs;
    const opened = { docs: openSource().then((source) => new Docs(source)), time: Date.now() };
    opened.docs.catch(() => {
      if (kept === opened) kept = undefined;
    });
    kept = opened;
    return opened.docs;
  };
}
