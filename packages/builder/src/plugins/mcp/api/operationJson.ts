import { METHODS, type Operation } from './apisOf.ts';
import { asMap, keysOf, valueAt, type JsonMap } from './json.ts';

/** The description cut down to one operation and the components that it refers to, the nearest first. */
export function operationJson({
  api: { document },
  kind,
  method,
  path,
  pathItem,
  definition,
}: Operation): string {
  const shared = Object.entries(pathItem).filter(
    ([key]) => ![...METHODS, 'additionalOperations'].includes(key),
  );
  const key = method.toLowerCase();
  const own = METHODS.includes(key)
    ? { [key]: definition }
    : { additionalOperations: { [method]: definition } };
  const item = { ...Object.fromEntries(shared), ...own };
  const kept = new Map<string, JsonMap>();
  const waiting: unknown[] = [item];
  // The list grows as it is walked.
  for (const value of waiting) {
    const mapped = Object.values(asMap(asMap(asMap(value).discriminator).mapping));
    for (const ref of [asMap(value).$ref, ...mapped]) {
      const [top, group = '', name = ''] = keysOf(ref) ?? [];
      const target = top === 'components' ? valueAt(document, [top, group, name]) : undefined;
      if (target === undefined || Object.hasOwn(kept.get(group) ?? {}, name)) continue;
      kept.set(group, { ...kept.get(group), [name]: target });
      waiting.push(target);
    }
    for (const child of Object.values(asMap(value))) if (typeof child === 'object') waiting.push(child);
  }
  const { openapi, info, servers, security, components } = document;
  const { title, version } = asMap(info);
  return JSON.stringify({
    openapi,
    info: { title, version },
    servers,
    security,
    [kind]: { [path]: item },
    components: { securitySchemes: asMap(components).securitySchemes, ...Object.fromEntries(kept) },
  });
}
