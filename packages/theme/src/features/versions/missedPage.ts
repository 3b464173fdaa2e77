import { useEffect } from 'react';
import { isSamePage } from '../../model/index.ts';
import { useThemeLocation } from '../../provider/context.ts';

let substitute: string | undefined;

/** Notes that the reader is sent to `href` because its version lacks the page that they were on. */
export const noteMissedPage = (href: string | undefined) => void (substitute = href);

/** Whether the page on screen stands in for one that its version lacks. That ends when the reader leaves it. */
export function useIsSubstitute(): boolean {
  const { pathname } = useThemeLocation();
  const isSubstitute = substitute !== undefined && isSamePage(substitute, pathname);
  useEffect(
    () => () => {
      if (substitute !== undefined && isSamePage(substitute, pathname)) noteMissedPage(undefined);
    },
    [pathname],
  );
  return isSubstitute;
}
