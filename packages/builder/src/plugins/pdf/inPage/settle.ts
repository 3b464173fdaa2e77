/**
 * Runs in a page of the site, so it may use nothing outside itself. It waits until the page has drawn all that it
 * would for a reader who opened and scrolled through everything, and gives its HTML.
 */
export async function settle(timeoutMs: number): Promise<{ html: string; isComplete: boolean }> {
  const QUIET_TIME = 120;
  // The fields of an API may nest without end.
  const [MOST_ROUNDS, MOST_ELEMENTS] = [6, 60_000];
  const PENDING = '[aria-busy="true"], .lectern-spinner';
  const deadline = performance.now() + timeoutMs;
  const main = () => document.querySelector('main') ?? document.body;
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  let changedAt = 0;
  const noteChange = () => void (changedAt = performance.now());
  new MutationObserver(noteChange).observe(document.body, { childList: true, subtree: true });
  new PerformanceObserver(noteChange).observe({ type: 'resource' });
  const isReady = () =>
    Object.keys(main()).some((key) => key.startsWith('__reactFiber')) && !main().querySelector(PENDING);

  async function rest() {
    noteChange();
    // A page that never stops moving is taken as it is, soon after it is ready.
    let [now, waitingAt] = [changedAt, changedAt];
    while (now < deadline && now - waitingAt < 2000 && (now === waitingAt || now - changedAt < QUIET_TIME)) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      now = performance.now();
      if (!isReady()) waitingAt = changedAt = now;
    }
  }

  await rest();
  for (let round = 0; round < MOST_ROUNDS && main().querySelectorAll('*').length < MOST_ELEMENTS; round++) {
    const closed = main().querySelectorAll<HTMLDetailsElement>(
      'details:not([open], .lectern-toc-disclosure)',
    );
    if (closed.length === 0) break;
    for (const details of closed) {
      details.removeAttribute('name');
      details.open = true;
    }
    await rest();
  }
  for (let top = 0, steps = 0; top < document.body.scrollHeight && steps < 200; top += innerHeight, steps++) {
    scrollTo({ top, behavior: 'instant' });
    await frame();
  }
  await rest();
  const isComplete = isReady();

  for (const canvas of main().querySelectorAll('canvas')) {
    try {
      const image = Object.assign(new Image(), { src: canvas.toDataURL(), className: canvas.className });
      image.style.width = `${canvas.clientWidth}px`;
      canvas.replaceWith(image);
    } catch {
      // One that shows a picture from another site cannot be read.
    }
  }
  // A CSS-in-JS library adds its rules without writing them into the element.
  for (const style of document.querySelectorAll('style:empty'))
    style.textContent = [...((style as HTMLStyleElement).sheet?.cssRules ?? [])]
      .map(({ cssText }) => cssText)
      .join('\n');
  return { html: document.documentElement.outerHTML, isComplete };
}
