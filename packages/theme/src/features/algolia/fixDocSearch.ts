/** DocSearch calls its backdrop a button, which hides all that is inside from screen readers. */
const BACKDROP_ATTRIBUTES = [
  'role',
  'tabindex',
  'aria-expanded',
  'aria-haspopup',
  'aria-labelledby',
  'aria-controls',
];

const REFERENCES = ['aria-controls', 'aria-activedescendant'];

function fix(root: Element, menuLabel: string) {
  const all = (selector: string) => root.querySelectorAll(selector);
  for (const backdrop of all('.DocSearch-Container'))
    for (const name of BACKDROP_ATTRIBUTES) backdrop.removeAttribute(name);
  // A dialog has no banner and no page footer.
  for (const part of all('header, footer')) part.setAttribute('role', 'none');
  for (const scroller of all('.DocSearch-Dropdown')) scroller.setAttribute('tabindex', '0');
  for (const button of all('.DocSearch-Menu-trigger')) button.setAttribute('aria-label', menuLabel);
  // In Ask AI, the field goes on pointing at lists that are gone.
  for (const field of all('.DocSearch-Input:has(~ * .DocSearch-Menu-trigger)'))
    for (const name of REFERENCES) field.removeAttribute(name);
}

/** Keeps DocSearch's markup accessible as it renders. It has no props for any of this. Returns how to stop. */
export function fixDocSearch(root: Element, menuLabel: string): () => void {
  const observer = new MutationObserver(() => fix(root, menuLabel));
  observer.observe(root, { subtree: true, childList: true, attributeFilter: REFERENCES });
  fix(root, menuLabel);
  return () => observer.disconnect();
}
