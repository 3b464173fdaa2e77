import { createAnchors, type JsonObject } from '@lectern/theme/model';
import { slugOf, type Operation } from '../model/operations.ts';
import { createWeigher, shapeWeight } from '../model/pageWeight.ts';
import { objectOf, type ResourceObject } from '../model/resourceObject.ts';
import { MAX_OPERATIONS_ON_A_PAGE, type Resource } from '../model/resources.ts';
import { nameInWords } from '../model/titles.ts';
import type { ApiReferenceOptions } from './options.ts';

// In bytes of HTML, by estimate. They leave room under 500 kB for the sidebar and for the estimate's error.
const PAGE_WEIGHT = 400_000;
const MAX_WEIGHT_WITHOUT_NESTED_FIELDS = 385_000;
/** For a page with one operation or object. An API may have a thousand such pages. */
export const NESTED_WEIGHT_OF_ONE = 50_000;

/** An object weighs this much more with its example. */
const WITH_EXAMPLE = 1.4;
const MAX_SLUG_LENGTH = 80;

/** Where an operation is shown. On a page of its own it needs no anchor. */
export interface OperationLocation {
  route: string;
  anchor?: string;
}

export interface ResourcePlan {
  object?: ResourceObject;
  /** Its operations have pages of their own. */
  isSplit: boolean;
  /** The bytes that its page has left for nested fields. */
  room: number;
}

export interface PagePlan {
  plans: Map<Resource, ResourcePlan>;
  /** An operation with several tags belongs to the resource of its first tag. */
  locations: Map<Operation, OperationLocation>;
}

export const isOwnedBy = ({ tags }: Operation, { tag }: Resource) => tags[0] === tag;

/** Decides which resources fit on one page, and gives each operation its place. */
export function planPages(
  document: JsonObject,
  resources: Resource[],
  { route, operationPages }: ApiReferenceOptions,
): PagePlan {
  const weigh = createWeigher(document);
  const plan: PagePlan = { plans: new Map(), locations: new Map() };
  for (const resource of resources) {
    const { tag, title, slug, operations } = resource;
    const object = objectOf(document, title, operations);
    const isAsked = Array.isArray(operationPages) ? operationPages.includes(tag) : operationPages === true;
    let weight = object ? WITH_EXAMPLE * shapeWeight(document, object.media.schema) : 0;
    const isTooHeavy = (operation: Operation) =>
      (weight += weigh(operation)) > MAX_WEIGHT_WITHOUT_NESTED_FIELDS;
    const isSplit = isAsked || operations.length > MAX_OPERATIONS_ON_A_PAGE || operations.some(isTooHeavy);
    plan.plans.set(resource, {
      object,
      isSplit,
      room: isSplit ? NESTED_WEIGHT_OF_ONE : PAGE_WEIGHT - weight,
    });

    const uniqueSlug = createAnchors(['index']);
    const own = operations.filter((operation) => isOwnedBy(operation, resource));
    // Sorted, so that operations whose slugs clash keep their routes when the description is reordered.
    for (const operation of own.toSorted((a, b) => (a.anchor < b.anchor ? -1 : 1))) {
      const { anchor } = operation;
      const name = uniqueSlug(slugOf(nameInWords(anchor).slice(0, MAX_SLUG_LENGTH)) || 'operation');
      plan.locations.set(
        operation,
        isSplit ? { route: `${route}${slug}/${name}/` } : { route: `${route}${slug}/`, anchor },
      );
    }
  }
  return plan;
}
