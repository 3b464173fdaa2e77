// A request as it is sent. The samples, the sandbox and a real server all get the same one.
import type { Json } from '@lectern/theme/model';

/** A field of a query or a form. */
export interface Pair {
  name: string;
  value: string;
  /** `name=value` as it is sent. A delimiter in it is not encoded, unlike the same character in the data. */
  encoded: string;
}

export interface Part {
  /** Parts that are told apart by their order have none. */
  name?: string;
  value: string | File;
  /** Plain text needs none. */
  contentType?: string;
  headers?: Record<string, string>;
}

export type WireBody =
  | { kind: 'json'; value: Json }
  | { kind: 'text'; text: string }
  | { kind: 'file'; file: File }
  | { kind: 'form'; pairs: Pair[] }
  | { kind: 'multipart'; parts: Part[] };

export interface WireRequest {
  method: string;
  /** With its query, percent-encoded. */
  url: string;
  /** The `Content-Type` of a multipart body has no boundary yet. */
  headers: Record<string, string>;
  body?: WireBody;
}

/** Text to send as it is, a file, or data to write in the media type. `files` are fields of a form. */
export type BodyValue = { mediaType: string } & (
  | { text: string }
  | { file: File }
  | { value: Json; files?: Record<string, File[]> }
);

export interface RequestValues {
  /** The base URL. */
  server: string;
  /** By `parameterKey`. A parameter with no value is not sent. */
  parameters: Record<string, Json | undefined>;
  /** By the same keys, parameters that are written in their style already. */
  serialised?: Record<string, string>;
  body?: BodyValue;
}
