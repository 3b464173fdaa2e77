import type { JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, plainText } from '../json.ts';
import type { Operation } from '../operations.ts';
import { credentialOf, requirementsOf, securitySchemes } from '../security.ts';
import type { Difference } from './change.ts';

/** One way to authenticate. Schemes are compared by what they send, so renaming a scheme is not a change. */
interface Alternative {
  needs: string[];
  text: string;
}

function alternativesOf(document: JsonObject, operation: Operation): Alternative[] {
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

/** Whether every client that meets one of `ways` also meets one of `others`. */
const admitsAll = (ways: Alternative[], others: Alternative[]) =>
  ways.every((way) => others.some(({ needs }) => needs.every((need) => way.needs.includes(need))));

/** `from` or `to` is empty where no authentication is needed. */
export function compareSecurity(
  before: JsonObject,
  old: Operation,
  after: JsonObject,
  now: Operation,
): Difference[] {
  const [oldWays, ways] = [alternativesOf(before, old), alternativesOf(after, now)];
  const [keepsClients, addsNone] = [admitsAll(oldWays, ways), admitsAll(ways, oldWays)];
  if (keepsClients && addsNone) return [];
  const [from, to] = [oldWays, ways].map((list) =>
    list.some(({ text }) => !text) ? '' : list.map(({ text }) => text).join(' | '),
  );
  // The API is the client of a webhook.
  return [{ kind: 'securityChanged', from, to, isBreaking: now.kind ? !addsNone : !keepsClients }];
}
