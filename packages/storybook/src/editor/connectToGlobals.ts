import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import type { API } from 'storybook/manager-api';
import { CUSTOM, menuItemsIn } from '../brand/menu.ts';
import type { BrandEditor } from './BrandEditor.ts';
import { readLastVisit } from './lastVisit.ts';

/** Keeps the editor in step with the toolbar. An address without a brand gets that of the last visit. */
export function connectToGlobals(api: API, editor: BrandEditor): void {
  const inAddress = new URLSearchParams(location.search).get('globals') ?? '';
  const has = (name: string) => inAddress.split(';').some((global) => global.startsWith(`${name}:`));
  api.once(GLOBALS_UPDATED, () => {
    const visit = has('design') ? undefined : readLastVisit();
    if (visit)
      api.updateGlobals({ design: visit.design, ...(visit.isShown && !has('brand') && { brand: CUSTOM }) });
  });
  api.on(GLOBALS_UPDATED, ({ userGlobals }: { userGlobals: Record<string, unknown> }) =>
    editor.follow(menuItemsIn(api.getGlobalTypes()), userGlobals),
  );
}
