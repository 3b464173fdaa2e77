import type { JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, entriesOf, ownEntries } from './json.ts';
import type { ApiLabels } from './labels.ts';
import { slugOf, type Operation } from './operations.ts';
import { resolve } from './references.ts';
import type { Fact } from './views.ts';

interface SampleCredential {
  in: string;
  name: string;
  value: string;
}

export function securitySchemes(document: JsonObject): Map<string, JsonObject> {
  return new Map(
    entriesOf(asObject(document.components).securitySchemes).map(([name, scheme]) => [
      name,
      resolve(document, scheme),
    ]),
  );
}

export const schemeAnchor = (name: string) => `authentication.${slugOf(name)}`;

/** The ways to authenticate an operation's request. Each maps the names of schemes to scopes. */
export function requirementsOf(document: JsonObject, { definition, kind }: Operation): JsonObject[] {
  return asList(definition.security ?? (kind ? [] : document.security)).map(asObject);
}

/** OpenAPI has no place for the word before a key, as in `Token 1a2b`, so `x-prefix` gives it. */
function prefixOf(scheme: JsonObject): string {
  const prefix = asText(scheme['x-prefix']);
  return prefix ? `${prefix} ` : '';
}

/** What a request carries for a scheme, with a placeholder for the secret. */
export function credentialOf(scheme: JsonObject): SampleCredential | undefined {
  const header = (value: string) => ({ in: 'header', name: 'Authorization', value });
  if (scheme.type === 'oauth2' || scheme.type === 'openIdConnect') return header('Bearer YOUR_ACCESS_TOKEN');
  if (scheme.type === 'http') {
    const word = (asText(scheme.scheme) ?? 'bearer').replace(/^./, (first) => first.toUpperCase());
    return header(`${word} ${word === 'Bearer' ? 'YOUR_TOKEN' : 'YOUR_CREDENTIALS'}`);
  }
  if (scheme.type !== 'apiKey') return undefined;
  const prefix = prefixOf(scheme);
  return {
    in: asText(scheme.in) ?? 'header',
    name: asText(scheme.name) ?? '',
    value: prefix ? `${prefix}YOUR_TOKEN` : 'YOUR_API_KEY',
  };
}

/** A scheme in a word or two. */
export function schemeKind(scheme: JsonObject, labels: ApiLabels): string {
  if (scheme.type === 'oauth2') return 'OAuth 2.0';
  if (scheme.type === 'openIdConnect') return 'OpenID Connect';
  if (scheme.type === 'mutualTLS') return labels.mutualTls;
  if (scheme.type !== 'http') return prefixOf(scheme).trim() || labels.apiKey;
  const format = asText(scheme.bearerFormat);
  return `HTTP ${credentialOf(scheme)?.value.split(' ')[0]}${format ? ` (${format})` : ''}`;
}

/** Where the secret goes, and for OpenID Connect where to start. */
export function schemeFacts(scheme: JsonObject, labels: ApiLabels): Fact[] {
  const credential = credentialOf(scheme);
  const label =
    credential?.in === 'query'
      ? labels.inQuery
      : credential?.in === 'cookie'
        ? labels.inCookie
        : labels.inHeader;
  const written =
    credential && `${credential.name}${credential.in === 'header' ? ': ' : '='}${credential.value}`;
  return urlFacts([
    [label, written],
    [labels.discoveryUrl, asText(scheme.openIdConnectUrl ?? scheme.oauth2MetadataUrl)],
  ]);
}

const urlFacts = (pairs: [string, string | undefined][]): Fact[] =>
  pairs.flatMap(([label, value]) => (value ? [{ label, values: [value] }] : []));

export function flowsOf(scheme: JsonObject, labels: ApiLabels) {
  return ownEntries(scheme.flows).map(([name, value]) => {
    const flow = asObject(value);
    const facts = urlFacts(
      (['authorizationUrl', 'deviceAuthorizationUrl', 'tokenUrl', 'refreshUrl'] as const).map((key) => [
        labels[key],
        asText(flow[key]),
      ]),
    );
    return { name, facts, scopes: entriesOf(flow.scopes) };
  });
}
