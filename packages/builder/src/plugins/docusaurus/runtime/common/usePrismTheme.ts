import { useColorMode } from '@lectern/theme';
import { useMemo } from 'react';
import { useThemeConfig } from '../core/context.ts';

export function usePrismTheme(): object {
  const { theme, darkTheme = theme } = useThemeConfig().prism;
  const chosen = useColorMode().mode === 'dark' ? darkTheme : theme;
  return useMemo(() => ({ plain: {}, styles: [], ...chosen }), [chosen]);
}
