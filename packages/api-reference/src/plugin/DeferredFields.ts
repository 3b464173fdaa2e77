import { createAnchors, type Json } from '@lectern/theme/model';
import type { PageContext, DeferredValue } from '../model/context.ts';
import type { Direction } from '../model/schema/flatten.ts';
import { membersOf, rulesOf } from '../model/schema/members.ts';
import { deferredShape } from '../model/schema/shape.ts';
import type { Shape } from '../model/views.ts';
import { shortHash } from './shortHash.ts';

const MAX_FILES = 10_000;
const WEIGHT_OF_A_FILE = 100_000;

/** The anchors of a page or a file of fields, and the scopes of the files that are nested under them. */
export class AnchorScope {
  readonly anchors = new Set<string>();
  readonly below = new Map<string, AnchorScope>();

  reaches(anchor: string): boolean {
    if (this.anchors.has(anchor)) return true;
    return [...anchor.matchAll(/(?<=.)\./g)].some(({ index }) =>
      this.below.get(anchor.slice(0, index))?.reaches(anchor.slice(index)),
    );
  }
}

interface FieldsFile {
  value: DeferredValue;
  direction: Direction;
  scope: AnchorScope;
  shape?: Shape;
}

/** The fields that an API's pages have no room for, as files that the browser fetches. All the pages share them. */
export class DeferredFields {
  private readonly files = new Map<string, FieldsFile>();
  private readonly waiting: FieldsFile[] = [];
  private readonly hashes = new WeakMap<object, string>();
  private readonly folder: string;
  private readonly urlOf: (path: string) => string;

  constructor(route: string, urlOf: (path: string) => string) {
    this.folder = `${route}deep-fields/`;
    this.urlOf = urlOf;
  }

  get outputs(): string {
    return `${this.folder}*.json`;
  }

  /** The `defer` of a page or file whose anchors are `scope`. */
  deferFrom(scope: AnchorScope, labels: PageContext['labels']): PageContext['defer'] {
    return (id, value, direction) => {
      const path = `${this.folder}${this.nameOf(value, direction, labels)}.json`;
      let file = this.files.get(path);
      if (!file && this.files.size >= MAX_FILES) return undefined;
      if (!file) {
        file = { value, direction, scope: new AnchorScope() };
        this.files.set(path, file);
        this.waiting.push(file);
      }
      scope.below.set(id, file.scope);
      return this.urlOf(path);
    };
  }

  /** Makes the files that a page has asked for, and those that they ask for. Only a page can read Markdown. */
  fill(page: PageContext): void {
    for (let file = this.waiting.pop(); file; file = this.waiting.pop()) {
      const { value, direction, scope } = file;
      const unique = createAnchors();
      file.shape = deferredShape(value, direction, {
        ...page,
        budget: { left: WEIGHT_OF_A_FILE },
        defer: this.deferFrom(scope, page.labels),
        anchor(wanted) {
          const anchor = unique(wanted);
          scope.anchors.add(anchor);
          return anchor;
        },
      });
    }
  }

  published(): Record<string, string> {
    return Object.fromEntries([...this.files].map(([path, { shape }]) => [path, JSON.stringify(shape)]));
  }

  /** Values with the same fields get the same name, whichever page meets them first. */
  private nameOf(
    { flat, variantOf }: DeferredValue,
    direction: Direction,
    labels: PageContext['labels'],
  ): string {
    const members = membersOf(flat, variantOf, labels).map(([name, schemas]) => [
      name,
      flat.required.has(name) || variantOf?.required.has(name),
      ...schemas.map((schema) => this.hashOf(schema)),
    ]);
    const choices = flat.choices.map(({ variants, ...choice }) => [
      choice,
      flat.types,
      variants.map(({ schema, value }) => [value, this.hashOf(schema)]),
    ]);
    const rules = rulesOf(flat, labels).map(({ name, schema }) => [name, this.hashOf(schema)]);
    return shortHash(JSON.stringify([direction, members, choices, rules]));
  }

  private hashOf(schema: Json): Json {
    if (typeof schema !== 'object' || schema === null) return schema;
    const known = this.hashes.get(schema) ?? shortHash(JSON.stringify(schema));
    this.hashes.set(schema, known);
    return known;
  }
}
