import type { RouteData } from './protocol.ts';

/** Keeps what browsers and share sheets read from the head in step with a navigation in place. */
export function updateHead({ page, tabTitle = '' }: RouteData, pathname: string): void {
  document.title = tabTitle;
  document.querySelector('meta[name="description"]')?.setAttribute('content', page?.description ?? '');
  const canonical = document.querySelector<HTMLLinkElement>('link[rel="canonical"]');
  if (canonical) canonical.href = new URL(pathname, canonical.href).href;
}
