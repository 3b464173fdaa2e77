import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** The JavaScript parser that comes with Vite. It is slow to load, and most pages hold no code. */
export const oxc = (): Pick<typeof import('vite'), 'parseSync' | 'Visitor'> => require('vite');
