import type { Plugin } from 'vite';

const NAMED_IMPORTS = /^(import\s+(?:[\w$]+\s*,\s*)?\{)([\w$\s,]*)(?=\}\s*from)/gm;

/** webpack never checks a name that a page imports and does not use, so pages import some that no longer exist. */
export function unusedImportsPlugin(): Plugin {
  return {
    name: 'lectern:docusaurus-unused-imports',
    transform: {
      filter: { id: /lectern:page\// },
      handler(code) {
        const words: string[] = code.match(/[\w$]+/g) ?? [];
        const isUsed = (name = '') => words.indexOf(name) !== words.lastIndexOf(name);
        const changed = code.replace(NAMED_IMPORTS, (_all, opening: string, names: string) => {
          const used = names.split(',').filter((one) => isUsed(one.trim().split(/\s+/).at(-1)));
          return opening + used.join(',');
        });
        return { code: changed, map: null };
      },
    },
  };
}
