import { useThemeLocation } from '@lectern/theme';
import { decodePath } from '@lectern/theme/model';
import { useEffect } from 'react';

/**
 * The id that `#/tag` or `#/tag/operationId` names, whose element is brought into view.
 * Swagger UI's own deep linking is off, because it adds to the history behind the router's back.
 */
export function useDeepLink(): string | undefined {
  const { hash = '' } = useThemeLocation();
  const written = /^#!?(\/.+?)\/?$/.exec(hash)?.[1];
  const id = written && decodePath(written);

  useEffect(() => {
    const element = id ? document.getElementById(id) : null;
    element?.scrollIntoView();
    element?.querySelector<HTMLElement>(':scope > h4 > button')?.focus({ preventScroll: true });
  }, [id]);
  return id;
}
