import type { JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, plainText } from '../json.ts';
import type { Operation } from '../operations.ts';
import { credentialOf, requirementsOf, securitySchemes } from '../security.ts';
import type { Difference } from './change.ts';

/** A way in, as all that a client must have. Schemes count by what they send, so renaming one changes nothing. */
interface Way {
  needs: string[];
  text: string;
}

function waysOf(document: JsonObject, operation: Operation): Way[] {
  const schemes = securitySchemes(document);
  const requirements = requirementsOf(document, operation);
  return (requirements.length > 0 ? requirements : [{}]).map((requirement) => {
    const parts = entriesOf(requirement).map(([name, list]) => {
      const scheme = asObject(schemes.get(name));
      const sent = credentialOf(scheme);
      const id = sent ? `${sent.in} ${sent.name} ${sent.value}`.toLowerCase() : (asText(scheme.type) ?? name);
      const scopes = asList(list).map(plainText);
      const details =
        scheme.type === 'apiKey'
          ? [`${sent?.in} ${sent?.name}`]
          : scheme.type === 'http'
            ? [asText(scheme.scheme) ?? []].flat()
            : scopes;
      return {
        needs: [id, ...scopes.map((scope) => `${id} ${scope}`)],
        text: details.length > 0 ? `${name} (${details.join(', ')})` : name,
      };
    });
    return { needs: parts.flatMap(({ needs }) => needs), text: parts.map(({ text }) => text).join(' + ') };
  });
}

/** Whether whoever came in by one of the first ways can come in by one of the second. */
const admitsAll = (ways: Way[], others: Way[]) =>
  ways.every((way) => others.some(({ needs }) => needs.every((need) => way.needs.includes(need))));

/** `from` or `to` is empty where anybody is let in. */
export function compareSecurity(
  before: JsonObject,
  old: Operation,
  after: JsonObject,
  now: Operation,
): Difference[] {
  const [oldWays, ways] = [waysOf(before, old), waysOf(after, now)];
  const [keepsClients, addsNone] = [admitsAll(oldWays, ways), admitsAll(ways, oldWays)];
  if (keepsClients && addsNone) return [];
  const [from, to] = [oldWays, ways].map((list) =>
    list.some(({ text }) => !text) ? '' : list.map(({ text }) => text).join(' | '),
  );
  // The API is the client of a webhook.
  return [{ kind: 'securityChanged', from, to, isBreaking: now.kind ? !addsNone : !keepsClients }];
}
