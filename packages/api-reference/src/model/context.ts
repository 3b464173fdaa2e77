import type { ContentNode, JsonObject } from '@lectern/theme/model';
import type { ApiLabels } from './labels.ts';
import type { FlatSchema } from './schema/flatten.ts';
import type { Shape } from './views.ts';

export interface Described {
  traits: Shape;
  /** Of an array, its items. */
  innermost: FlatSchema;
}

/** What turning a description into one page's views needs. */
export interface PageContext {
  document: JsonObject;
  labels: ApiLabels;
  /** The link to the API's front page. */
  frontPage: string;
  /** Gives out the page's anchors. */
  anchor(wanted: string): string;
  markdown(text: string, headingLevel?: number): ContentNode[];
  highlight(code: string, language: string): string[];
  /** How many nested fields one schema may list. */
  fieldBudget: number;
  /** The response schemas that the page has shown so far. */
  shown: Set<string>;
  /** The schemas that it has put into words. */
  described: Map<FlatSchema, Described>;
}
