/** The style files that only code loaded on demand imports. `sideEffects` in package.json lists them too. */
const ON_DEMAND = /src\/(features\/(?:askAi\/\w+|search\/(?:AllResults|results)))\.css\.ts\.vanilla\.css/;

/**
 * Takes their rules out of `styles.css`, which holds up every page's first paint, and has each module bring its own.
 * A separate sheet would be a second request, which could fail while the code arrived.
 */
export function onDemandStyles() {
  const sheets = new Map();
  return {
    name: 'lectern-on-demand-styles',
    enforce: 'pre',
    transform: {
      filter: { id: ON_DEMAND },
      handler(css, id) {
        sheets.set(`${ON_DEMAND.exec(id)[1]}.styles.js`, css.replace(/\s*\n\s*/g, ''));
        return '';
      },
    },
    generateBundle(_options, bundle) {
      // Unlike a style element, an adopted sheet needs nothing from a Content-Security-Policy.
      for (const [file, css] of sheets)
        bundle[file].code += `
if (globalThis.document?.adoptedStyleSheets) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(${JSON.stringify(css)});
  document.adoptedStyleSheets.push(sheet);
}
`;
    },
  };
}
