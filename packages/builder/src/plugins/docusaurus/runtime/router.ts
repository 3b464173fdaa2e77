import { useColorMode as useLecternColorMode, useSite, useThemeLocation } from '@lectern/theme';
import { isExternal, withBase } from '@lectern/theme/model';
import { useEffect } from 'react';

export function useLocation() {
  const { pathname, search = '', hash = '' } = useThemeLocation();
  return { pathname, search, hash };
}

export function Redirect({ to }: { to: string }): null {
  const { base } = useSite();
  useEffect(() => location.replace(isExternal(to) ? to : withBase(to, base)), [to, base]);
  return null;
}

export function useColorMode() {
  const { mode, setChoice } = useLecternColorMode();
  return { colorMode: mode, setColorMode: setChoice };
}
