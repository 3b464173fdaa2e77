import { contentHash } from '../files/hash.ts';
import type { Site } from '../model/site.ts';

/** Keeps what JSON would lose. */
function plain(_key: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return contentHash(value);
  if (value instanceof Map || value instanceof Set) return [...value];
  return value instanceof RegExp || typeof value === 'function' ? String(value) : value;
}

/**
 * A hash of a locale's settings and of `more`. It is made from their values, so it follows whatever the config
 * imports or reads from the environment. Undefined if they cannot be serialised.
 */
export function settingsKey({ config, locale, targets }: Site, more: unknown): string | undefined {
  const plugins = config.plugins.map(({ name, cacheKey, onPage }) => [name, cacheKey, onPage]);
  const { remarkPlugins: _remark, rehypePlugins: _rehype, ...markdown } = config.markdown;
  // A Buffer would turn itself into a list of numbers.
  const files = [...config.brand.files].map(([path, content]) => [path, contentHash(content)]);
  const settings = { ...config, plugins, markdown, brand: { ...config.brand, files } };
  try {
    return contentHash(JSON.stringify([settings, locale, targets.folders, more], plain));
  } catch {
    return undefined;
  }
}
