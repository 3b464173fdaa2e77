// What the languages need to know of a body, to choose between a client's own helper and exact bytes.
import { multipartOf } from '../../request/payload.ts';
import { encodeForForm } from '../../request/percent.ts';
import type { Pair, Part, WireRequest } from '../../request/wire.ts';

/** Whether a client's own encoder writes the pair as it must be sent. It would encode a delimiter too. */
export const isPlainPair = ({ name, value, encoded }: Pair) =>
  encoded.replaceAll('%20', '+') === `${encodeForForm(name)}=${encodeForForm(value)}`;

export const hasRepeats = (fields: { name?: string }[]) =>
  new Set(fields.map(({ name }) => name)).size < fields.length;

/** A form's text in pieces that are short enough to read. */
export const formPieces = (pairs: Pair[]) =>
  pairs.map(({ encoded }, index) => (index > 0 ? '&' : '') + encoded);

/** Whether the body is a usual multipart form, whose type a client writes itself, with the boundary that it chose. */
export const isFormData = ({ headers, body }: WireRequest) =>
  body?.kind === 'multipart' &&
  headers['Content-Type'] === 'multipart/form-data' &&
  body.parts.length > 0 &&
  body.parts.every((part) => part.name !== undefined && !part.headers);

/** Many clients give a media type only to a file. */
export const isTypedText = ({ value, contentType }: Part) =>
  typeof value === 'string' && contentType !== undefined;

export const filesOf = ({ body }: WireRequest): File[] => {
  if (body?.kind === 'multipart')
    return body.parts.flatMap(({ value }) => (typeof value === 'string' ? [] : value));
  return body?.kind === 'file' ? [body.file] : [];
};

/** `Post`, for the methods that clients have a name for. */
export const methodName = (method: string) =>
  /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE)$/.test(method)
    ? method.charAt(0) + method.slice(1).toLowerCase()
    : undefined;

export const withoutType = ({ 'Content-Type': _type, ...others }: Record<string, string>) => others;

/** A multipart body written out, for a client that cannot make it. */
export function writtenMultipart(request: WireRequest, parts: Part[]) {
  let boundary = 'sample-boundary-7MA4YWxk';
  while (parts.some(({ value }) => typeof value === 'string' && value.includes(boundary))) boundary += '0';
  return multipartOf(request, parts, boundary);
}
