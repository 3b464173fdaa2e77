import { beforeEach } from 'vitest';

// Stories share a page, and one that fails halfway has no chance to put it back as it was.
beforeEach(async () => {
  if (location.hash) history.replaceState(history.state, '', location.pathname + location.search);
  getSelection()?.removeAllRanges();
  scrollTo(0, 0);
  // A font that arrived during a play function would move whatever it was measuring.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
});
