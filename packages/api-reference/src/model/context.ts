import type { ContentNode, JsonObject } from '@lectern/theme/model';
import type { ApiLabels } from './labels.ts';
import type { SampleLanguage, Snippet } from './samples/snippets.ts';
import type { Direction, FlatSchema } from './schema/flatten.ts';
import type { Shape } from './views.ts';

export interface DescribedSchema {
  traits: Shape;
  /** The schema itself or, for an array, the schema of its items. */
  innermost: FlatSchema;
}

/** A value whose fields are still to be listed. */
export interface DeferredValue {
  name: string;
  /** The value's schema or, for an array, the schema of its items. */
  flat: FlatSchema;
  /** Set for a variant. */
  variantOf?: FlatSchema;
}

/** What turning a description into one page's views needs. */
export interface PageContext {
  document: JsonObject;
  labels: ApiLabels;
  /** The link to the API's front page. */
  frontPage: string;
  /** Returns an anchor that is unique on the page. */
  anchor(wanted: string): string;
  markdown(text: string, headingLevel?: number): ContentNode[];
  highlight(code: string, language: string): string[];
  /** The languages of the request samples, if the config chooses them. */
  languages?: SampleLanguage[];
  /** Publishes the samples of an operation that the page leaves out, and gives their URL. */
  deferSamples(name: string, samples: Snippet[]): string;
  /** The title and route of an operation, by its `operationId` or its definition. */
  findOperation(which: string | JsonObject): { summary: string; route: string } | undefined;
  /** The bytes of HTML that nested fields may still take. Listing them spends it. */
  budget: { left: number };
  /** Publishes the fields that the value at an anchor has no room for, and gives their URL if it can. */
  defer(id: string, value: DeferredValue, direction: Direction): string | undefined;
  /** The response schemas that the page has shown so far. */
  shown: Set<string>;
  /** A cache of each schema's type, description and limits. */
  described: Map<FlatSchema, DescribedSchema>;
}
