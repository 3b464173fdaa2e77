import type { JsonObject } from '@lectern/theme/model';
import type { Operation } from '../model/operations.ts';
import { credentialOf, requirementsOf, securitySchemes } from '../model/security.ts';
import { cookieOf, headerOf, queryOf, type ApiRequest } from './messages.ts';

/** What a security scheme needs: a secret in a header, query or cookie, or else a client certificate. */
export interface Credential {
  /** Equal for schemes that send the same thing, so that a reader types it once. */
  id: string;
  kind: 'token' | 'password' | 'certificate';
  in: string;
  name: string;
  /** What goes before the secret, such as `Bearer `. */
  prefix: string;
  /** What the samples write for the secret. */
  placeholder: string;
}

function toCredential(scheme: JsonObject): Credential {
  const sample = credentialOf(scheme);
  if (!sample)
    return { id: 'certificate', kind: 'certificate', in: '', name: '', prefix: '', placeholder: '' };
  const prefix = sample.value.replace(/YOUR_\w+$/, '');
  return {
    id: [sample.in, sample.name, prefix].join(' ').toLowerCase(),
    kind: /^basic $/i.test(prefix) ? 'password' : 'token',
    in: sample.in,
    name: sample.name,
    prefix,
    placeholder: sample.value.slice(prefix.length),
  };
}

/** The ways to authenticate. A request must meet one, and each may need several credentials or none. */
export function credentialsOf(document: JsonObject, operation: Operation): Credential[][] {
  const schemes = securitySchemes(document);
  return requirementsOf(document, operation).map((requirement) =>
    Object.keys(requirement)
      .map((name) => schemes.get(name))
      .filter((scheme) => scheme !== undefined)
      .map(toCredential),
  );
}

/** The secret alone, from whatever was pasted: with its prefix, or as a whole header. */
function bareSecret({ name, prefix }: Credential, pasted: string): string {
  const literal = (text: string) => text.trim().replace(/\W/g, '\\$&');
  const prefixes = prefix && `(${literal(prefix)}${prefix.endsWith(' ') ? '(\\s+|$)' : ''})*`;
  return pasted.trim().replace(new RegExp(`^(${literal(name)}:\\s*)?${prefixes}`, 'i'), '');
}

export interface Secret {
  value?: string;
  /** For a credential of the kind `password`. */
  user?: string;
}

function valueToSend(credential: Credential, { value = '', user = '' }: Secret): string {
  const secret =
    credential.kind === 'password'
      ? (user || value) && btoa(String.fromCharCode(...new TextEncoder().encode(`${user}:${value}`)))
      : bareSecret(credential, value);
  return secret && credential.prefix + secret;
}

/** The tokens that the reader gave, by the name that each is sent under. */
export const tokensOf = (requirements: Credential[][], secretOf: (credential: Credential) => Secret) =>
  requirements
    .flat()
    .filter(({ kind }) => kind === 'token')
    .map((credential): [string, string] => [credential.name, valueToSend(credential, secretOf(credential))]);

type Addressed = Pick<ApiRequest, 'url' | 'headers'>;

const SECRET_NAME =
  /(authorization|api[_-]?key|(access|auth|api|private|session)[_-]?token|secret|password)$/i;

/** Some descriptions ask for a secret as an ordinary parameter. This puts `mask` in its place. */
export function withoutSecrets<Request extends Addressed>(request: Request, mask: string): Request {
  const headers = Object.entries(request.headers).map(([name, text]) => [
    name,
    SECRET_NAME.test(name) ? (/^(bearer|basic|token) /i.exec(text)?.[0] ?? '') + mask : text,
  ]);
  const url = request.url.replace(/([?&][^=&]*)=[^&]*/g, (pair, name: string) =>
    SECRET_NAME.test(name) ? `${name}=${mask}` : pair,
  );
  return { ...request, url, headers: Object.fromEntries(headers) };
}

/**
 * Adds the credentials of the first requirement that the reader has met, or else all that they gave. For a request
 * that is only shown, `maskOf` gives what stands in for each secret.
 */
export function authorize<Request extends Addressed>(
  request: Request,
  requirements: Credential[][],
  secretOf: (credential: Credential) => Secret,
  maskOf?: (credential: Credential) => string,
): Request {
  const valueOf = (credential: Credential) => valueToSend(credential, secretOf(credential));
  const ways = requirements.map((way) => way.filter(({ kind }) => kind !== 'certificate'));
  const credentials = ways.find((way) => way.length > 0 && way.every(valueOf)) ?? ways.flat().filter(valueOf);
  const headers = { ...request.headers };
  let { url } = request;
  for (const credential of new Map(credentials.map((each) => [each.id, each])).values()) {
    const { name } = credential;
    const value = maskOf ? credential.prefix + maskOf(credential) : valueOf(credential);
    if (credential.in === 'query')
      url += `${url.includes('?') ? '&' : '?'}${new URLSearchParams({ [name]: value })}`;
    else if (credential.in === 'cookie')
      headers.Cookie = [headers.Cookie ?? [], `${name}=${value}`].flat().join('; ');
    else headers[name] = value;
  }
  return { ...request, url, headers };
}

function carries(request: ApiRequest, { kind, in: place, name, prefix }: Credential): boolean {
  // A page cannot see the browser's certificates.
  if (kind === 'certificate') return true;
  const value =
    (place === 'query'
      ? queryOf(request).get(name)
      : (place === 'cookie' ? cookieOf : headerOf)(request, name)) ?? '';
  return value.toLowerCase().startsWith(prefix.toLowerCase()) && value.slice(prefix.length).trim() !== '';
}

/** Any secret will do, if it is in the right place and has its prefix. */
export function isAuthorized(request: ApiRequest, requirements: Credential[][]): boolean {
  return requirements.length === 0 || requirements.some((way) => way.every((each) => carries(request, each)));
}
