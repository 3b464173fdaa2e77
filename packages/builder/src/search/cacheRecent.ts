/** Keeps the last `size` results of `load`. A failure is not kept, so asking again tries again. */
export function cacheRecent<Value>(
  size: number,
  load: (key: string) => Promise<Value>,
): (key: string) => Promise<Value> {
  const kept = new Map<string, Promise<Value>>();
  return (key) => {
    const value = kept.get(key) ?? load(key);
    value.catch(() => kept.get(key) === value && kept.delete(key));
    kept.delete(key);
    kept.set(key, value);
    for (const oldest of kept.keys()) {
      if (kept.size <= size) break;
      kept.delete(oldest);
    }
    return value;
  };
}
