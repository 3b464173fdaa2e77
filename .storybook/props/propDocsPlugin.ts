import type { Plugin } from 'vite';
import { readProps } from './readProps.ts';

const MODULE = 'virtual:prop-docs';
const COMPONENT = /^export (?:function ([A-Z][a-z]\w*)|const ([A-Z][a-z]\w*) = \w+\()/gm;

/** Gives the stories every component's props, and each component a name that outlives minifying and wrapping. */
export function propDocsPlugin(root: string): Plugin {
  return {
    name: 'lectern:prop-docs',
    enforce: 'pre',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readProps(root))};` : undefined),
    transform: {
      filter: { id: /\/packages\/[\w-]+\/src\/.*\.tsx$/ },
      handler(code) {
        const names = [...code.matchAll(COMPONENT)].map(([, declared, wrapped]) => declared ?? wrapped);
        return { code: code + names.map((name) => `\n${name}.displayName = '${name}';`).join(''), map: null };
      },
    },
  };
}
