// What a site's own code and a plugin's may import in the browser, beside the theme.
export { Head, ThemedImage } from './builtIns/components.tsx';
export { DocCardList, TOCInline, useCurrentSidebarCategory } from './builtIns/pageLists.tsx';
export { useHighlighted } from './highlight/useHighlighted.ts';
export { useOnceHydrated } from './useOnceHydrated.ts';
