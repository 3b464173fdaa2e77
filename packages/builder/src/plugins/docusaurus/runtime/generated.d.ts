// Modules that the bundler makes for each site. Each is apart, so that a page loads only the data that its code reads.

declare module '@generated/docusaurus.config' {
  const data: import('./dataTypes.ts').SiteConfig;
  export default data;
}
declare module '@generated/i18n' {
  const data: import('./dataTypes.ts').I18n;
  export default data;
}
declare module '@generated/codeTranslations' {
  const data: Record<string, string>;
  export default data;
}
declare module '@generated/site-metadata' {
  const data: object;
  export default data;
}
declare module '@generated/site-storage' {
  const data: import('./dataTypes.ts').SiteStorage;
  export default data;
}
declare module '@generated/globalData' {
  const data: Record<string, Record<string, unknown>>;
  export default data;
}
declare module '@generated/lectern/address' {
  const data: { url: string; baseUrl: string; trailingSlash?: boolean };
  export default data;
}
declare module '@generated/lectern/versions' {
  const data: Record<string, import('./dataTypes.ts').GlobalDocsData>;
  export default data;
}
declare module '@generated/lectern/docs' {
  const data: import('./dataTypes.ts').ByVersion<Record<string, import('./dataTypes.ts').VersionDoc>>;
  export default data;
}
declare module '@generated/lectern/sidebars' {
  const data: import('./dataTypes.ts').ByVersion<Record<string, import('./dataTypes.ts').SidebarItem[]>>;
  export default data;
}
declare module '@generated/lectern/swizzles' {
  const theme: import('@lectern/theme').SiteTheme;
  export default theme;
}
declare module 'simple-icons/icons/*' {
  const svg: string;
  export default svg;
}
declare module 'lectern:mermaid' {
  export const Mermaid: import('react').ComponentType<{
    source: string;
    children?: import('react').ReactNode;
  }>;
}
