// The adapters that `PARTS` in swizzles/parts.ts refers to by name.
export * from './blog.tsx';
export * from './page.tsx';
export * from './shell.tsx';
