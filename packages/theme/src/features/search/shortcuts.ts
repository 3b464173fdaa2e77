/** Safari ends a composition before the key that ended it arrives, and tells only by the key code. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

function isInField(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement) || target === document.body) return false;
  // An element that cannot take the focus, yet has it, hosts a closed shadow root.
  const hidesFocus = target.tabIndex < 0 && !target.hasAttribute('tabindex');
  return (
    hidesFocus || target.isContentEditable || target.matches('input, textarea, select, [role="textbox"]')
  );
}

/** Ctrl+K or Cmd+K, on a keyboard without Latin letters too. */
export function isToggleKey({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): boolean {
  return (
    (ctrlKey || metaKey) && !altKey && !shiftKey && (/^[ -~]$/.test(key) ? /k/i.test(key) : code === 'KeyK')
  );
}

/** Ctrl with Alt is how AltGr arrives. */
export function isSlashKey(event: KeyboardEvent): boolean {
  return event.key === '/' && !event.metaKey && event.ctrlKey === event.altKey && !isInField(event);
}
