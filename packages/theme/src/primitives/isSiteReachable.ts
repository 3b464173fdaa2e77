import { fetchInTime } from '../model/index.ts';

/**
 * Whether a reload would bring a page of the site, and not the browser's own error page.
 * @internal
 */
export function isSiteReachable(): Promise<boolean> {
  return fetchInTime(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'manual' }).then(
    ({ status }) => status < 500,
    () => false,
  );
}
