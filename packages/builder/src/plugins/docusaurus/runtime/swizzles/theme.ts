// The theme module of a site that has swizzled components.
export { default } from '@generated/lectern/swizzles';
