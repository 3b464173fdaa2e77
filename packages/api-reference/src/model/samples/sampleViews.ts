import type { PageContext } from '../context.ts';
import type { Operation } from '../operations.ts';
import type { Sample } from '../views.ts';
import { requestSamples } from './requestSamples.ts';

/** An operation's request as the tabs of a page. */
export function sampleViews(operation: Operation, page: PageContext): Sample[] {
  const samples = requestSamples(page.document, operation, page.languages);
  const deferred = samples.filter(({ isOnDemand }) => isOnDemand);
  const url =
    deferred.length > 0 ? page.deferSamples(`${operation.method} ${operation.path}`, deferred) : undefined;
  return samples.map(({ label, language, code, tab, isOnDemand }) => ({
    label,
    language,
    tab: tab === language ? undefined : tab,
    ...(isOnDemand ? { lines: [], url } : { lines: page.highlight(code, language) }),
  }));
}
