import './tokens/vars.css.ts';
import './tokens/base.css.ts';

export * from './content/index.ts';
export { Badge, type BadgeProps } from './primitives/Badge.tsx';
export { Button, type ButtonProps } from './primitives/Button.tsx';
export { Link, type LinkProps } from './primitives/Link.tsx';
export {
  useLabels,
  useSite,
  useThemeLocation,
  type LinkComponent,
  type ThemeLocation,
} from './provider/context.ts';
export { LecternProvider, type LecternProviderProps } from './provider/LecternProvider.tsx';
export { createBrowserStorage, createMemoryStorage, type ThemeStorage } from './provider/storage.ts';
export { useStoredValue } from './provider/useStoredValue.ts';
