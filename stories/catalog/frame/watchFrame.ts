/** Calls `look` whenever what a frame shows may have changed. Returns a function that stops it. */
export function watchFrame(view: Window, look: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function soon() {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (view.document.body?.classList.contains('sb-show-main')) look();
    }, 50);
  }
  const changes = new MutationObserver(soon);
  changes.observe(view.document, { subtree: true, childList: true, attributes: true, characterData: true });
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of ['animationend', 'transitionend', 'load', 'toggle', 'scroll'])
    view.document.addEventListener(type, soon, options);
  view.document.fonts.addEventListener('loadingdone', soon, options);
  view.addEventListener('resize', soon, options);
  soon();
  return () => {
    changes.disconnect();
    listening.abort();
    clearTimeout(timer);
  };
}
