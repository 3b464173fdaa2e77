import type { JsonObject } from '@lectern/theme/model';
import { asText } from './json.ts';
import type { Operation } from './operations.ts';
import { tagsOf } from './resources.ts';

export interface ExplorerLayout {
  groups: { title?: string; resources: string[] }[];
}

export interface OutlineEntry {
  operation: Operation;
  /** `/tag/operationId`, which is also the id of the entry's element. */
  id: string;
  /** The same, encoded for an address. */
  hash: string;
}

export interface OutlineResource {
  id: string;
  title: string;
  description?: unknown;
  entries: OutlineEntry[];
}

export interface OutlineGroup {
  title?: string;
  resources: OutlineResource[];
}

function resourceOf(tag: string, about: JsonObject, operations: Operation[]): OutlineResource {
  const taken = new Set<string>();
  const entries = operations.map((operation) => {
    const { definition, method, path } = operation;
    // As Swagger UI names them, so that links to a stock Swagger UI go on working.
    const wanted = asText(definition.operationId) ?? method.toLowerCase() + path.replace(/\W/g, '_');
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}_${copy}`;
    taken.add(name);
    return {
      operation,
      id: `/${tag}/${name}`,
      hash: `#/${encodeURIComponent(tag)}/${encodeURIComponent(name)}`,
    };
  });
  return {
    id: `/${tag}`,
    title: asText(about['x-displayName']) ?? tag,
    description: about.description,
    entries,
  };
}

/** The operations by tag, grouped and ordered by the layout. Tags that it leaves out come last. */
export function outlineOf(
  description: JsonObject,
  operations: Operation[],
  layout: ExplorerLayout,
): OutlineGroup[] {
  const unplaced = tagsOf(description, operations);
  const place = (tags: string[]) =>
    tags.flatMap((tag) => {
      const about = unplaced.get(tag);
      const own = operations.filter((operation) => operation.tags.includes(tag));
      unplaced.delete(tag);
      return about && own.length > 0 ? [resourceOf(tag, about, own)] : [];
    });
  const groups = layout.groups.map(({ title, resources }) => ({ title, resources: place(resources) }));
  return [...groups, { resources: place([...unplaced.keys()]) }].filter(
    ({ resources }) => resources.length > 0,
  );
}
