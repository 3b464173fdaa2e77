/** Where each colour mode applies. Paper is always light. */
export const modeSelectors = {
  light: ':root, [data-theme="light"]',
  dark: [
    { query: 'screen', selector: '[data-theme="dark"]' },
    // Without JavaScript nothing sets the attribute, so the system's preference decides.
    { query: 'screen and (prefers-color-scheme: dark)', selector: ':root:not([data-theme])' },
  ],
};
