import { useThemeLocation } from '@lectern/theme';
import { decodePath } from '@lectern/theme/model';
import { useEffect, useMemo } from 'react';

/**
 * The element that `#/tag` or `#/tag/operationId` names, which is brought into view. The result is a new object at
 * each visit. Swagger UI's own deep linking is off, because it writes to the history behind the router's back.
 */
export function useDeepLink(): { id: string } | undefined {
  const location = useThemeLocation();
  const target = useMemo(() => {
    const id = /^#!?(\/.+?)\/?$/.exec(location.hash ?? '')?.[1];
    return id ? { id: decodePath(id) } : undefined;
  }, [location]);

  useEffect(() => {
    const element = target && document.getElementById(target.id);
    element?.scrollIntoView();
    element?.querySelector<HTMLElement>(':scope > h4 > button')?.focus({ preventScroll: true });
  }, [target]);
  return target;
}
