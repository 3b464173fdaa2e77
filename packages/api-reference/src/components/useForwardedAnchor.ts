import { useThemeLocation, useThemeNavigate } from '@lectern/theme';
import { decodePath, splitHref } from '@lectern/theme/model';
import { useEffect } from 'react';
import type { OperationLink } from '../model/views.ts';

/** Sends a reader who came for an operation, or one of its fields, on to the page that shows it. */
export function useForwardedAnchor(operations: OperationLink[]): void {
  const { hash = '' } = useThemeLocation();
  const navigate = useThemeNavigate();
  useEffect(() => {
    const [name, field] = decodePath(hash.slice(1)).split('.');
    const href = operations.find(({ id }) => id === name)?.href;
    if (href) navigate(field === undefined ? href : splitHref(href).path + hash, { replace: true });
  }, [operations, hash, navigate]);
}
