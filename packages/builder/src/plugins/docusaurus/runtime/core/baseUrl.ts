import address from '@generated/lectern/address';
import { isExternal, withBase } from '@lectern/theme/model';

export function withBaseUrl(
  path: string,
  options?: { absolute?: boolean; forcePrependBaseUrl?: boolean },
): string {
  if (!path || path.startsWith('#') || isExternal(path)) return path;
  const { url, baseUrl } = address;
  if (options?.forcePrependBaseUrl) return baseUrl + path.replace(/^\//, '');
  return (options?.absolute ? url : '') + withBase(path.replace(/^\/?/, '/'), baseUrl);
}

export const useBaseUrlUtils = () => ({ withBaseUrl });
