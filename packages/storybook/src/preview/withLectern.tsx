import { createMemoryStorage, LecternProvider, type LecternProviderProps } from '@lectern/theme';
import type { Decorator, Loader, StoryContext } from '@storybook/react-vite';
import { useEffect, useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { action } from 'storybook/actions';
import { chosenBrand, menuItemsIn } from '../brand/menu.ts';
import { BrandContext, useBrandedSite } from './brandContext.ts';
import { followHostControls, hostGlobals, watchHostGlobals } from './hostPreview.ts';
import { prepareAssets } from './look.ts';
import { useLook } from './useLook.ts';

const navigate = action('navigate');
const HOME = { pathname: '/' };

const globalsOf = ({ globals, storyGlobals }: StoryContext, fromHost = hostGlobals()) =>
  fromHost ? { ...globals, ...fromHost, ...storyGlobals } : globals;

function SiteProvider({
  site,
  ...props
}: Partial<LecternProviderProps> & Pick<LecternProviderProps, 'site'>) {
  const [storage] = useState(createMemoryStorage);
  return (
    <LecternProvider
      site={useBrandedSite(site)}
      location={HOME}
      storage={storage}
      navigate={navigate}
      {...props}
    />
  );
}

function StoryProvider({ context, children }: { context: StoryContext; children: ReactNode }) {
  const globals = globalsOf(context, useSyncExternalStore(watchHostGlobals, hostGlobals));
  const { id, globalTypes, parameters } = context;
  useEffect(() => followHostControls(id), [id]);

  const mode = globals.mode === 'dark' ? 'dark' : 'light';
  const direction = globals.direction === 'rtl' ? 'rtl' : 'ltr';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = mode;
    document.documentElement.dir = direction;
  }, [mode, direction]);

  const items = useMemo(() => menuItemsIn(globalTypes), [globalTypes]);
  const look = useLook(items, globals);
  const defaultTitle = items[0]?.saved?.brand.title;
  const brand = useMemo(() => ({ ...look, defaultTitle }), [look, defaultTitle]);
  const plainSite = useMemo(() => ({ title: defaultTitle ?? 'My docs', base: '/' }), [defaultTitle]);
  const { css, fontFaces } = look.compiled;
  return (
    <BrandContext value={brand}>
      <SiteProvider site={plainSite} {...parameters.lectern}>
        {/* Two elements, so that a change of colour does not load the fonts again. */}
        {fontFaces && <style data-lectern-brand>{fontFaces}</style>}
        {css && <style data-lectern-brand>{css}</style>}
        {children}
      </SiteProvider>
    </BrandContext>
  );
}

/** Applies the toolbar's choices. A story sets any prop of the provider through its `lectern` parameter. */
export const withLectern: Decorator = (Story, context) => (
  <StoryProvider context={context}>
    <Story />
  </StoryProvider>
);

/** Reads the brand's logo and fonts before the story shows, so that its first paint and its play function have them. */
export const loadBrandFiles: Loader = async (context) => {
  const items = menuItemsIn(context.globalTypes);
  await prepareAssets(chosenBrand(items, globalsOf(context as StoryContext)).brand, items);
};
