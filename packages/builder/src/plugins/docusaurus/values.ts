// A site's plugins are not type-checked, so all that they give is read as unknown.

export type Fields = Record<string, unknown>;

/** An object's own keys, and none for any other value. */
export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' ? { ...value } : {});

/** One value or a list as a list, without the falsy items that a config uses to turn things off. */
export const itemsOf = (value: unknown): unknown[] =>
  (Array.isArray(value) ? value : [value]).filter(Boolean);

/** Calls a method, if the object or function has it. */
export function invoke(owner: unknown, method: string, ...args: unknown[]): unknown {
  const found: unknown = owner ? Reflect.get(Object(owner), method) : undefined;
  return typeof found === 'function' ? Reflect.apply(found, owner, args) : undefined;
}
