import Palette from 'lucide-react/icons/palette';
import { useEffect, useRef } from 'react';
import { Button } from 'storybook/internal/components';
import { useStorybookApi, useStorybookState, type API } from 'storybook/manager-api';

export const ADDON = 'lectern/brand';
export const PANEL = `${ADDON}/panel`;

const EDITOR_STORY = 'brand--editor';

function openPanel(api: API) {
  api.setSelectedPanel(PANEL);
  api.togglePanel(true);
}

/** The editor's story opens the panel at the side, where a long form fits. Other stories get the old place back. */
function arrangeFor(storyId: string, position: string, api: API) {
  const wasMoved = api.getAddonState<{ wasMoved?: boolean } | undefined>(ADDON)?.wasMoved;
  const remember = (value: boolean) =>
    api.setAddonState(ADDON, { wasMoved: value }, { persistence: 'permanent' });
  if (storyId === EDITOR_STORY) {
    if (position !== 'right') {
      api.togglePanelPosition('right');
      void remember(true);
    }
    openPanel(api);
  } else if (wasMoved && !storyId.startsWith('brand--')) {
    const wasShown = api.getIsPanelShown();
    api.togglePanelPosition('bottom');
    api.togglePanel(wasShown);
    void remember(false);
  }
}

/** The toolbar button that opens the editor. A Docs page has no panel, so from there it leads to the editor's story. */
export function EditorButton() {
  const api = useStorybookApi();
  const { storyId, viewMode, layout } = useStorybookState();
  const arranged = useRef('');
  useEffect(() => {
    if (!storyId || arranged.current === storyId) return;
    arranged.current = storyId;
    arrangeFor(storyId, layout.panelPosition, api);
  }, [storyId, layout.panelPosition, api]);
  const hasPanel = viewMode === 'story' && api.getShowPanelWithCustomisations(true);
  return (
    <Button
      variant="ghost"
      padding="small"
      ariaLabel="Edit the brand"
      onClick={() => (hasPanel ? openPanel(api) : api.selectStory(EDITOR_STORY))}
    >
      <Palette size={14} />
    </Button>
  );
}
