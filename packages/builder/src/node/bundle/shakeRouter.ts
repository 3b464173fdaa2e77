import type { Plugin } from 'vite';

const DISPLAY_NAME = /^\w+\.displayName = "\w+";$/gm;
const COMPONENT_CALL = /^(var \w+ = )(?=React\d*\.(?:memo|forwardRef|createContext)\()/gm;

/**
 * Lets the bundler drop the parts of React Router that nothing imports, which are most of it. Otherwise it keeps each
 * component that is made by a call or given a display name, since those might have side effects.
 */
export const shakeRouter: Plugin = {
  name: 'lectern:shake-router',
  transform: {
    filter: { id: /\/node_modules\/react-router\/dist\/.*\.mjs$/ },
    handler: (code) => code.replace(DISPLAY_NAME, '').replace(COMPONENT_CALL, '$1/* @__PURE__ */ '),
  },
};
