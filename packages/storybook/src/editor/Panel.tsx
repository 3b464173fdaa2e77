import { compileBrand, withPreset } from '@lectern/theme/design';
import { useMemo, useState, useSyncExternalStore, type CSSProperties } from 'react';
import { useGlobals } from 'storybook/manager-api';
import { useTheme } from 'storybook/theming';
import { withAssets } from '../brand/assets.ts';
import { Actions } from './Actions.tsx';
import type { BrandEditor } from './BrandEditor.ts';
import { EditingContext, type Editing } from './context.ts';
import { ContrastBar } from './ContrastBar.tsx';
import { withValue } from './edits.ts';
import { ExportView } from './ExportView.tsx';
import { Messages } from './Messages.tsx';
import css from './panel.css?inline';
import { Accent, CodeColors, ExactColors, Greys, StatusColors } from './sections/Colors.tsx';
import { Corners } from './sections/Corners.tsx';
import { Fonts } from './sections/Fonts.tsx';
import { Identity } from './sections/Identity.tsx';
import { Presets } from './sections/Presets.tsx';

/** The panel takes the colours and fonts of the Storybook that it is in. */
function useStorybookStyle() {
  const { base, color, background, typography } = useTheme();
  return {
    colorScheme: base,
    '--text': color.defaultText,
    '--accent': color.secondary,
    '--canvas': background.content,
    '--mono': typography.fonts.mono,
  } as CSSProperties;
}

export function Panel({ editor }: { editor: BrandEditor }) {
  const state = useSyncExternalStore(editor.subscribe, editor.getState);
  const [, , storyGlobals] = useGlobals();
  const [isExporting, setIsExporting] = useState(false);
  const editing = useMemo(
    (): Editing => ({
      ...state,
      editor,
      full: withPreset(state.brand),
      compiled: compileBrand(withAssets(state.brand, state.assets, (name) => name)),
      set: (path, value) => editor.edit(withValue(editor.state.brand, path, value), path),
    }),
    [state, editor],
  );
  return (
    // Storybook's interface runs React 18, where a context is not a component yet.
    <EditingContext.Provider value={editing}>
      <div className="lectern-brand-editor" style={useStorybookStyle()}>
        <style>{css}</style>
        <Actions isExporting={isExporting} onExporting={setIsExporting} />
        <Messages isPinned={'brand' in storyGlobals} />
        <div className="body" key={String(isExporting)}>
          <div className="sections">
            {isExporting ? (
              <ExportView />
            ) : (
              <>
                <Presets />
                <Identity />
                <Accent />
                <Fonts />
                <Corners />
                <Greys />
                <StatusColors />
                <CodeColors />
                <ExactColors />
              </>
            )}
          </div>
        </div>
        <ContrastBar />
      </div>
    </EditingContext.Provider>
  );
}
