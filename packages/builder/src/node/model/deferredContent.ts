import type { ContentNode, PageData } from '@lectern/theme/model';

// Most of a page is its content, and a build from the cache seldom needs it. So it is read on first use.

/** Makes `content` a getter that calls `read` on first use. After that, it is an ordinary property. */
export function deferContent(data: PageData, read: () => ContentNode[]): void {
  function settle(value: ContentNode[]) {
    Object.defineProperty(data, 'content', { value, writable: true });
    return value;
  }
  Object.defineProperty(data, 'content', { get: () => settle(read()), set: settle });
}

/** Whether nothing has read or replaced the content since it was deferred. */
export const isDeferred = (data: unknown): boolean =>
  typeof data === 'object' &&
  data !== null &&
  'get' in (Object.getOwnPropertyDescriptor(data, 'content') ?? {});

/** A copy of a page's data with something else in place of its content, which stays unread. */
export function withContent(data: PageData, content: unknown): Record<string, unknown> {
  const copy: Record<string, unknown> = {};
  for (const key in data) copy[key] = key === 'content' ? content : Reflect.get(data, key);
  return copy;
}
