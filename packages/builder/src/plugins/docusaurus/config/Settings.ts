import { mapValues } from 'es-toolkit';
import { fieldOf } from '../../../toolkit.ts';

/** In Docusaurus, `require()` of an ES module gives its default export. */
const asRequired = (value: unknown) =>
  typeof value === 'object' &&
  value !== null &&
  Object.hasOwn(value, 'default') &&
  fieldOf(value, '__esModule')
    ? fieldOf(value, 'default')
    : value;

/**
 * One object of a Docusaurus config. It remembers which keys were read, so that the rest can be listed and
 * nothing is dropped in silence.
 */
export class Settings {
  readonly path: string[];
  private readonly values: Record<string, unknown>;
  private readonly read = new Set<string>();
  private readonly parts: Settings[] = [];

  constructor(value: unknown, path: string[] = []) {
    this.values = typeof value === 'object' && value !== null ? mapValues({ ...value }, asRequired) : {};
    this.path = path;
  }

  get keys(): string[] {
    return Object.keys(this.values);
  }

  get(key: string): unknown {
    this.read.add(key);
    return this.values[key] ?? undefined;
  }

  /** A value, which still counts as unread. */
  peek(key: string): unknown {
    return this.values[key];
  }

  /** Whether a key is `null`, which turns some features off. */
  isNull(key: string): boolean {
    this.read.add(key);
    return this.values[key] === null;
  }

  /** Undefined for a value of another kind, such as a function, which then counts as unread. */
  text(key: string): string | undefined {
    return typeof this.values[key] === 'string' ? String(this.get(key)) : undefined;
  }

  list(key: string): unknown[] {
    const value = this.get(key);
    return value === undefined ? [] : Array.isArray(value) ? value.map(asRequired) : [value];
  }

  part(key: string): Settings {
    return this.adopt(this.get(key), key);
  }

  /** Tracks an object that lies somewhere inside this one. */
  adopt(value: unknown, name: string): Settings {
    const part = new Settings(value, [...this.path, name]);
    this.parts.push(part);
    return part;
  }

  /** Those of these keys that are set. They mean the same to Lectern. */
  pick(...keys: string[]): Record<string, unknown> {
    return Object.fromEntries(
      keys.map((key) => [key, this.get(key)]).filter(([, value]) => value !== undefined),
    );
  }

  /** Marks keys that change nothing in a built site. */
  ignore(...keys: string[]): this {
    for (const key of keys) this.read.add(key);
    return this;
  }

  unread(): string[][] {
    const own = this.keys.filter((key) => !this.read.has(key) && this.values[key] !== undefined);
    return [...own.map((key) => [...this.path, key]), ...this.parts.flatMap((part) => part.unread())];
  }
}
