import type { Mode, ModeColor } from '@lectern/theme/design';
import { isRecord, type BrandConfig } from '../brand/brandConfig.ts';

function setIn(record: object, [key = '', ...rest]: string[], value: unknown): object {
  const { [key]: old, ...others } = record as Record<string, unknown>;
  const next = rest.length > 0 ? setIn(isRecord(old) ? old : {}, rest, value) : value;
  const isEmpty = next === undefined || (isRecord(next) && Object.keys(next).length === 0);
  return isEmpty ? others : { ...record, [key]: next };
}

/** A brand with one value changed, by a path such as `statusColors.info`. `undefined` gives it back to the preset. */
export const withValue = (brand: BrandConfig, path: string, value: unknown): BrandConfig =>
  setIn(brand, path.split('.'), value);

export const valueAt = (brand: object, path: string): unknown =>
  path.split('.').reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), brand);

/** One colour serves both modes until dark mode is given its own. `light` is the one that light mode has now. */
export function withModeColor(
  own: ModeColor | undefined,
  mode: Mode,
  color: string,
  light: string,
): ModeColor {
  if (typeof own === 'object') return { ...own, [mode]: color };
  return mode === 'light' ? color : { light, dark: color };
}
