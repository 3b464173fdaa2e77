import { createAnchors, formatLabel, type JsonObject } from '@lectern/theme/model';
import { descriptionText } from './descriptionText.ts';
import { asList, asObject, asText, isObject } from './json.ts';
import type { ApiLabels } from './labels.ts';
import { NO_TAG, slugOf, WEBHOOKS_TAG, type Operation } from './operations.ts';
import { groupByPath } from './pathGroups.ts';
import { capitalise, nameInWords } from './titles.ts';

/** What a layout file says. */
export interface Layout {
  title?: string;
  introduction?: string;
  groups?: { title?: string; resources: string[] }[];
}

/** A tag with its operations. A long list of untagged operations is split into resources by path. */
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

export const MAX_OPERATIONS_ON_A_PAGE = 40;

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

/** `x-tagGroups` or, as OpenAPI 3.2 has it, each tag with those that name it as their `parent`. */
function groupsInDescription(document: JsonObject, tags: Map<string, JsonObject>): Layout['groups'] & {} {
  const listed = asList(document['x-tagGroups']).map(asObject);
  if (listed.length > 0)
    return listed.map((group) => ({
      title: asText(group.name),
      resources: asList(group.tags).flatMap((tag) => asText(tag) ?? []),
    }));
  const family = (name: string): string[] => [
    name,
    ...[...tags].filter(([, { parent }]) => asText(parent) === name).flatMap(([child]) => family(child)),
  ];
  const parents = new Set([...tags.values()].map(({ parent }) => asText(parent)));
  return [...tags]
    .filter(([name, { parent }]) => parents.has(name) && !tags.has(asText(parent) ?? ''))
    .map(([name, tag]) => ({ title: tagTitle(tag) ?? name, resources: family(name) }));
}

const tagTitle = (tag: JsonObject) => asText(tag['x-displayName'] ?? tag.summary);

/**
 * The resources of an API, grouped as the layout says. What it leaves out comes last. `former` are the numbered pages
 * that version 0.1 split a large tag into, whose routes and anchors must still lead somewhere.
 */
export function groupResources(
  document: JsonObject,
  operations: Operation[],
  layout: Layout,
  labels: ApiLabels,
): { groups: Group[]; former: Resource[] } {
  const tags = tagsOf(document, operations);
  const uniqueSlug = createAnchors(['index']);
  const unplaced = new Map<string, Resource[]>();
  const former: Resource[] = [];
  // Sorted, so that tags whose slugs clash keep their routes when the description is reordered.
  for (const name of [...tags.keys()].sort()) {
    const tag = asObject(tags.get(name));
    const own = operations.filter((operation) => operation.tags.includes(name));
    const description = descriptionText(tag, labels.externalDocs) || undefined;
    const fallback = name === NO_TAG ? labels.operations : name === WEBHOOKS_TAG ? labels.webhooks : name;
    const title = tagTitle(tag) ?? fallback;
    const slug =
      slugOf(name === NO_TAG ? 'operations' : name === WEBHOOKS_TAG ? 'webhooks' : name) || 'resource';
    const count = Math.ceil(own.length / MAX_OPERATIONS_ON_A_PAGE) || (description ? 1 : 0);
    const size = Math.ceil(own.length / count);
    const [first, ...numbered] = Array.from({ length: count }, (_, index) => ({
      tag: name,
      title: formatLabel(labels.part, { title, number: index + 1, count }),
      slug: uniqueSlug(index === 0 ? slug : `${slug}-${index + 1}`),
      operations: own.slice(index * size, (index + 1) * size),
    }));
    unplaced.set(name, first ? [{ ...first, title, description, operations: own }] : []);
    former.push(...numbered);
  }

  // This comes last, so that its slugs take none from a tag.
  const [untagged] = unplaced.get(NO_TAG) ?? [];
  const byPath =
    untagged && untagged.operations.length > MAX_OPERATIONS_ON_A_PAGE && !untagged.description
      ? groupByPath(untagged.operations)
      : undefined;
  if (untagged && byPath && byPath.size > 1 && byPath.size <= untagged.operations.length / 1.5) {
    former.push({ ...untagged, operations: untagged.operations.slice(0, MAX_OPERATIONS_ON_A_PAGE) });
    unplaced.set(
      NO_TAG,
      [...byPath.keys()].sort().map((name) => ({
        tag: NO_TAG,
        title: capitalise(nameInWords(name)) || labels.otherResources,
        slug: uniqueSlug(slugOf(nameInWords(name)) || 'other'),
        operations: byPath.get(name) ?? [],
      })),
    );
  }

  function take(name: string): Resource[] {
    const parts = unplaced.get(name) ?? [];
    unplaced.delete(name);
    return parts;
  }
  const groups: Group[] = (layout.groups ?? groupsInDescription(document, tags)).map(
    ({ title, resources }) => ({
      title,
      resources: resources.flatMap(take),
    }),
  );
  groups.push({
    title: groups.some(({ title }) => title) ? labels.otherResources : undefined,
    resources: [...tags.keys()].flatMap(take),
  });
  return { groups: groups.filter(({ resources }) => resources.length > 0), former };
}
