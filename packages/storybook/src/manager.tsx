import { addons, types } from 'storybook/manager-api';
import { BrandEditor } from './editor/BrandEditor.ts';
import { connectToGlobals } from './editor/connectToGlobals.ts';
import { ADDON, EditorButton, PANEL } from './editor/EditorButton.tsx';
import { Panel } from './editor/Panel.tsx';

addons.register(ADDON, (api) => {
  const editor = new BrandEditor((globals) => api.updateGlobals(globals));
  connectToGlobals(api, editor);
  addons.add(`${ADDON}/button`, {
    type: types.TOOL,
    title: 'Edit the brand',
    render: () => <EditorButton />,
  });
  addons.add(PANEL, {
    type: types.PANEL,
    title: 'Brand',
    render: ({ active }) => (active ? <Panel editor={editor} /> : null),
  });
});
