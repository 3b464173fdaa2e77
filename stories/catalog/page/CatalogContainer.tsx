import { darkColors } from '@lectern/theme/design';
import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useLayoutEffect, useSyncExternalStore, type PropsWithChildren } from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { create } from 'storybook/theming';
import { workshopTheme } from '../../../.storybook/workshopTheme.ts';
import './catalog.css';

const darkTheme = create({
  base: 'dark',
  fontBase: workshopTheme.fontBase,
  fontCode: workshopTheme.fontCode,
  colorSecondary: darkColors.accent,
  appContentBg: darkColors.canvas,
  appBorderColor: darkColors.border,
  textColor: darkColors.text,
  textMutedColor: darkColors.muted,
  inputBg: darkColors.surface,
  inputBorder: darkColors.borderControl,
});

function subscribe(onChange: () => void) {
  addons.getChannel().on(GLOBALS_UPDATED, onChange);
  return () => addons.getChannel().off(GLOBALS_UPDATED, onChange);
}

const currentMode = () =>
  addons.getChannel().last(GLOBALS_UPDATED)?.[0].userGlobals.mode === 'dark' ? 'dark' : 'light';

/** A Docs page follows the toolbar's mode. Only its previews follow the brand and the direction. */
export function CatalogContainer({ context, children }: PropsWithChildren<DocsContainerProps>) {
  const mode = useSyncExternalStore(subscribe, currentMode);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = mode;
  }, [mode]);
  return (
    <DocsContainer context={context} theme={mode === 'dark' ? darkTheme : workshopTheme}>
      <div className="catalog sb-unstyled" dir="ltr">
        {children}
      </div>
    </DocsContainer>
  );
}
