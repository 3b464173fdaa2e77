import { useColorMode as useLecternColorMode } from '@lectern/theme';
import type { ColorMode } from '@lectern/theme/model';
import type { ReactNode } from 'react';
import { useEvent } from './react.tsx';

export function useColorMode() {
  const { mode, choice, setChoice } = useLecternColorMode();
  const setColorMode = useEvent((next: ColorMode | null) => setChoice(next ?? 'system'));
  return {
    colorMode: mode,
    colorModeChoice: choice === 'system' ? null : choice,
    setColorMode,
    isDarkTheme: mode === 'dark',
    setLightTheme: () => setColorMode('light'),
    setDarkTheme: () => setColorMode('dark'),
  };
}

export function ThemedComponent({
  className = '',
  children,
}: {
  className?: string;
  children: (props: { theme: ColorMode; className: string }) => ReactNode;
}) {
  return children({ theme: useLecternColorMode().mode, className });
}
