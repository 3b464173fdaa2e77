import { decodeBrand } from './address.ts';
import type { BrandConfig } from './brandConfig.ts';
import { openBrand, saveBrand, type SavedBrand } from './savedBrand.ts';

/** The value of the `brand` global that stands for the editor's brand, which is in the `design` global. */
export const CUSTOM = 'custom';

export interface BrandMenuItem {
  value: string;
  title: string;
  saved?: SavedBrand;
}

/** A file that the editor saved, or the same without its version. */
export interface NamedBrand {
  /** The text in the menu. By default it is the brand's title. */
  label?: string;
  lecternBrand?: number;
  brand: object;
  files?: Record<string, string>;
}

export const presetBrands = {
  classic: { label: 'Classic preset', brand: {} },
  paper: { label: 'Paper preset', brand: { preset: 'paper' } },
  terminal: { label: 'Terminal preset', brand: { preset: 'terminal' } },
  bloom: { label: 'Bloom preset', brand: { preset: 'bloom' } },
} satisfies Record<string, NamedBrand>;

function itemOf(value: string, { label, ...given }: NamedBrand): BrandMenuItem {
  try {
    if (!/^[a-z][\w-]*$/i.test(value) || value === CUSTOM)
      throw new Error(
        `Its key must start with a letter, have only letters, digits and "-", and not be "${CUSTOM}".`,
      );
    const { brand, files } = openBrand({ lecternBrand: 1, ...given });
    return { value, title: label ?? brand.title ?? value, saved: saveBrand(brand, files) };
  } catch (error) {
    throw new Error(`The brand "${value}" cannot be used. ${(error as Error).message}`, { cause: error });
  }
}

/** The toolbar's menu of brands, for `globalTypes.brand`. The editor's own brand comes last in it. */
export function brandMenu(brands: Record<string, NamedBrand>) {
  const items: BrandMenuItem[] = [
    ...Object.entries(brands).map(([value, named]) => itemOf(value, named)),
    { value: CUSTOM, title: 'Your brand' },
  ];
  return { description: 'Brand', toolbar: { dynamicTitle: true, icon: 'paintbrush' as const, items } };
}

export function menuItemsIn(globalTypes: Record<string, unknown> | undefined): BrandMenuItem[] {
  return (globalTypes?.brand as Partial<ReturnType<typeof brandMenu>> | undefined)?.toolbar?.items ?? [];
}

/** The brand that the globals choose. With a `problem`, the first of the menu stands in for it. */
export function chosenBrand(
  items: BrandMenuItem[],
  { brand: value, design }: Record<string, unknown>,
): { brand: BrandConfig; problem?: string } {
  const named = (items.find((item) => item.value === value)?.saved ?? items[0]?.saved)?.brand ?? {};
  if (value !== CUSTOM || !design) return { brand: named };
  try {
    return { brand: decodeBrand(design) };
  } catch (error) {
    return { brand: named, problem: `The brand in this address cannot be used. ${(error as Error).message}` };
  }
}
