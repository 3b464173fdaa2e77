const SHEETS = 'link[rel="stylesheet"], style';

/** Keeps a frame's style sheets equal to this document's, which gains some as code loads. Returns how to stop. */
export function mirrorStyles(frame: Document, onReady: () => void): () => void {
  const copies = new Map<Element, Element>();
  let adopted = 0;

  function copyElements() {
    const sheets = [...document.head.querySelectorAll(SHEETS)];
    for (const [sheet, copy] of copies) {
      if (sheet.isConnected && sheet.textContent === copy.textContent) continue;
      copy.remove();
      copies.delete(sheet);
    }
    let next: Element | null = null;
    for (const sheet of sheets.toReversed()) {
      const copy: Element = copies.get(sheet) ?? frame.head.insertBefore(frame.importNode(sheet, true), next);
      copies.set(sheet, copy);
      next = copy;
    }
  }

  // An adopted sheet belongs to one document, and nothing announces a new one.
  function copyAdopted() {
    for (const sheet of document.adoptedStyleSheets.slice(adopted)) {
      const style = frame.createElement('style');
      style.textContent = [...sheet.cssRules].map((rule) => rule.cssText).join('');
      frame.head.append(style);
      adopted++;
    }
  }

  copyElements();
  copyAdopted();
  const loads = [...frame.head.querySelectorAll('link')].map(
    (link) =>
      new Promise((resolve) => ['load', 'error'].forEach((name) => link.addEventListener(name, resolve))),
  );
  void Promise.all(loads).then(onReady);

  const head = new MutationObserver(copyElements);
  head.observe(document.head, { childList: true, subtree: true, characterData: true });
  const content = new MutationObserver(copyAdopted);
  content.observe(frame.body, { childList: true, subtree: true });
  return () => {
    head.disconnect();
    content.disconnect();
  };
}
