// What `PARTS` names.
export * from './blog.tsx';
export * from './page.tsx';
export * from './shell.tsx';
