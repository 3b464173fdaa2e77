export type { BrandConfig } from './brand/brandConfig.ts';
export { brandMenu, presetBrands, type NamedBrand } from './brand/menu.ts';
export { useBrand, useBrandedSite } from './preview/brandContext.ts';
