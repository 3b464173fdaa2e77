import { messageOf } from '../model/problem.ts';

/** Why a site's own code failed in Node, as a sentence. */
export function explainFailure(error: unknown): string {
  const reason = messageOf(error).split('\n')[0]?.replace(/\.?$/, '.') ?? '';
  const usesBrowser = /^(window|document|navigator|localStorage|self) is not defined/.test(reason);
  return usesBrowser
    ? `${reason} Pages are first rendered in Node, so use "window" and "document" only inside useEffect or an event handler.`
    : reason;
}
