// A story in a preview frame plays while the reader uses the page around it. So it must not take the keyboard
// from a control or from another frame, and must not scroll that page.
import { addons } from 'storybook/preview-api';

/** Runs an action, and puts back the scroll position and the focus of the page around the frame. */
function leavingPageAlone(page: Window, action: () => void) {
  const { scrollX, scrollY } = page;
  const focused = page.document.activeElement as HTMLElement | null;
  const hadFocus = page.document.hasFocus();
  action();
  if (page.document.activeElement !== focused) {
    (page.document.activeElement as HTMLElement | null)?.blur();
    if (hadFocus) focused?.focus({ preventScroll: true });
    else page.parent.focus();
  }
  page.scrollTo({ left: scrollX, top: scrollY, behavior: 'instant' });
}

/** Until the reader enters the frame, its focus is only simulated: the same events, and the same `activeElement`. */
function simulateFocus() {
  const { focus, blur } = Object.getOwnPropertyDescriptors(HTMLElement.prototype);
  let active: Element | null = null;
  let isEntered = false;

  function moveTo(next: Element | null) {
    const previous = active?.isConnected ? active : null;
    if (previous === next) return;
    active = null;
    previous?.dispatchEvent(new FocusEvent('blur', { relatedTarget: next }));
    previous?.dispatchEvent(new FocusEvent('focusout', { relatedTarget: next, bubbles: true }));
    active = next;
    next?.dispatchEvent(new FocusEvent('focus', { relatedTarget: previous }));
    next?.dispatchEvent(new FocusEvent('focusin', { relatedTarget: previous, bubbles: true }));
  }

  HTMLElement.prototype.focus = function (options) {
    if (isEntered) focus.value?.call(this, options);
    else moveTo(this);
  };
  HTMLElement.prototype.blur = function () {
    if (isEntered) blur.value?.call(this);
    else if (active === this) moveTo(null);
  };
  Object.defineProperty(document, 'activeElement', {
    get: () =>
      !isEntered && active?.isConnected ? active : Reflect.get(Document.prototype, 'activeElement', document),
  });
  for (const type of ['pointerdown', 'keydown', 'keyup'])
    addEventListener(type, (event) => (isEntered ||= event.isTrusted), true);
}

/** Does nothing unless this window is a frame with the attribute `data-preview`. */
export function stayInFrame(): void {
  if (!window.frameElement?.hasAttribute('data-preview')) return;
  // Otherwise the page would mistake this frame's events for those of its own toolbar and controls.
  void addons.ready().then((channel) => Reflect.set(channel, 'transports', []));
  simulateFocus();
  for (const [owner, name] of [
    [Element.prototype, 'scrollIntoView'],
    [HTMLDialogElement.prototype, 'showModal'],
    [HTMLInputElement.prototype, 'select'],
  ] as const) {
    const original: (...args: unknown[]) => void = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: Element, ...args: unknown[]) {
      leavingPageAlone(parent, () => original.apply(this, args));
    });
  }
}
