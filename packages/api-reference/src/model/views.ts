// What the components show. It is plain JSON, worked out from a description when the site is built.
import type { ContentNode } from '@lectern/theme/model';

/** A limit, a default or the like: `Length 1 to 255`. */
export type Fact = {
  label: string;
  text?: string;
  /** Shown as code, before the text. */
  values?: string[];
};

/** What a value looks like. For an array, the fields are those of its items. */
export type Shape = {
  /** In words: `array of strings`, `integer or null`. */
  type: string;
  description?: ContentNode[];
  facts?: Fact[];
  fields?: Field[];
  choices?: Choice[];
  /** Set where the value holds itself: the place further up that lists its fields. */
  repeats?: { id: string; name: string };
  /** Its fields were left out, to bound the page's size. */
  isCut?: boolean;
  /** Where the browser can fetch what was left out, and how many rows that has. Anchors there continue `id`. */
  deferred?: { id: string; url: string; fields: number; options: number };
};

export type Field = Shape & {
  /** The anchor. */
  id: string;
  name: string;
  required?: boolean;
  deprecated?: boolean;
};

/** The variants of a `oneOf`, an `anyOf` or a discriminator. */
export type Choice = {
  label: string;
  variants: Field[];
  /** The variants start folded, because the value's type already tells them apart. */
  isFolded?: boolean;
};

export type Sample = {
  label?: string;
  language: string;
  /** Highlighted, as the theme's `CodeBlock` takes them. */
  lines: string[];
  /** What the choice of its tab is remembered by, if not by its language. */
  tab?: string;
  /** Where its lines are fetched from, if it has none here. */
  url?: string;
};

export type Body = {
  /** The anchor. */
  id: string;
  /** The media types that share this shape. */
  mediaTypes: string[];
  shape: Shape;
};

export type ResponseView = {
  id: string;
  status: string;
  description?: ContentNode[];
  headers?: Field[];
  bodies?: Body[];
  samples?: Sample[];
  /** The operations that can follow it. */
  links?: Field[];
  /** Its fields start folded, because a success further up the page has the same. */
  isFolded?: boolean;
};

/** The security schemes that a request must use together. */
export type Requirement = { label: string; href: string; scopes?: string[] }[];

export type OperationView = {
  id: string;
  method: string;
  /** For a webhook its name, and for a callback its URL expression. */
  path: string;
  summary: string;
  kind?: 'webhook' | 'callback';
  deprecated?: boolean;
  description?: ContentNode[];
  /** Its base URLs, where they are not the API's. */
  servers?: string[];
  /** A request must meet one of these. An empty one needs no authentication. */
  security?: Requirement[];
  parameters?: { title: string; fields: Field[] }[];
  request?: { required?: boolean; description?: ContentNode[]; bodies: Body[]; moreSamples?: Sample[] };
  responses: ResponseView[];
  /** The request, in each language. */
  samples: Sample[];
  callbacks?: OperationView[];
};

export type OperationLink = Pick<OperationView, 'method' | 'path' | 'summary' | 'deprecated'> & {
  href: string;
  /** Set where the operation is on another page: the anchor here that leads on to it. */
  id?: string;
};

/** What a resource's operations return. */
export type ObjectView = { id: string; title: string; shape: Shape; sample?: Sample };

export type ResourceGroup = {
  title?: string;
  resources: { title: string; href: string; operations: number }[];
};

export type Server = { url: string; description?: string };

/** A `stateful` sandbox remembers what the reader creates, changes and deletes. A `stateless` one answers from examples. */
export type SandboxMode = 'stateful' | 'stateless';
