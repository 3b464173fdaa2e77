import { createAnchors, formatLabel, type JsonObject } from '@lectern/theme/model';
import { asList, asObject, asText, isObject } from './json.ts';
import type { ApiLabels } from './labels.ts';
import { NO_TAG, slugOf, WEBHOOKS_TAG, type Operation } from './operations.ts';

/** What a layout file says. */
export interface Layout {
  title?: string;
  introduction?: string;
  groups?: { title?: string; resources: string[] }[];
}

/** One page: a tag, or a part of a very large one. */
export interface Resource {
  tag: string;
  title: string;
  /** The last segment of its route. */
  slug: string;
  description?: string;
  operations: Operation[];
}

export interface Group {
  title?: string;
  resources: Resource[];
}

const MAX_OPERATIONS_ON_A_PAGE = 40;

/** The tags that the description declares, in its order, and then those that only operations name. */
export function tagsOf(document: JsonObject, operations: Operation[]): Map<string, JsonObject> {
  const tags = new Map(
    asList(document.tags)
      .filter(isObject)
      .map((tag) => [asText(tag.name) ?? NO_TAG, tag]),
  );
  for (const tag of operations.flatMap((operation) => operation.tags)) if (!tags.has(tag)) tags.set(tag, {});
  return tags;
}

function groupsInDescription(document: JsonObject): Layout['groups'] & {} {
  return asList(document['x-tagGroups'])
    .map(asObject)
    .map(({ name, tags }) => ({
      title: asText(name),
      resources: asList(tags).flatMap((tag) => asText(tag) ?? []),
    }));
}

/** The pages of an API, grouped as the layout says. What it leaves out comes last. */
export function groupResources(
  document: JsonObject,
  operations: Operation[],
  layout: Layout,
  labels: ApiLabels,
): Group[] {
  const tags = tagsOf(document, operations);
  const uniqueSlug = createAnchors(['index']);
  const unplaced = new Map<string, Resource[]>();
  // Sorted, so that tags whose slugs clash keep their routes when the description is reordered.
  for (const name of [...tags.keys()].sort()) {
    const tag = asObject(tags.get(name));
    const own = operations.filter((operation) => operation.tags.includes(name));
    const description = asText(tag.description);
    const fallback = name === NO_TAG ? labels.operations : name === WEBHOOKS_TAG ? labels.webhooks : name;
    const title = asText(tag['x-displayName']) ?? fallback;
    const slug =
      slugOf(name === NO_TAG ? 'operations' : name === WEBHOOKS_TAG ? 'webhooks' : name) || 'resource';
    const count = Math.ceil(own.length / MAX_OPERATIONS_ON_A_PAGE) || (description ? 1 : 0);
    const size = Math.ceil(own.length / count);
    const parts = Array.from({ length: count }, (_, index) => ({
      tag: name,
      title: count > 1 ? formatLabel(labels.part, { title, number: index + 1, count }) : title,
      slug: uniqueSlug(index === 0 ? slug : `${slug}-${index + 1}`),
      description: index === 0 ? description : undefined,
      operations: own.slice(index * size, (index + 1) * size),
    }));
    unplaced.set(name, parts);
  }

  function take(name: string): Resource[] {
    const parts = unplaced.get(name) ?? [];
    unplaced.delete(name);
    return parts;
  }
  const groups: Group[] = (layout.groups ?? groupsInDescription(document)).map(({ title, resources }) => ({
    title,
    resources: resources.flatMap(take),
  }));
  groups.push({
    title: groups.some(({ title }) => title) ? labels.otherResources : undefined,
    resources: [...tags.keys()].flatMap(take),
  });
  return groups.filter(({ resources }) => resources.length > 0);
}
