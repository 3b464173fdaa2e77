/** The script of the report's front page. Its source is written into the page, so it may use nothing outside itself. */
export function reportScript(): void {
  const cards = [...document.querySelectorAll<HTMLElement>('.card')];

  function step(by: number) {
    const focused = cards.findIndex((card) => card.contains(document.activeElement));
    const { top = -1, bottom = -1 } = cards[focused]?.getBoundingClientRect() ?? {};
    // A reader who has scrolled on goes on from there.
    const firstInView = cards.findIndex(
      (card) => card.getBoundingClientRect().top >= 0 && card.checkVisibility(),
    );
    const from =
      bottom > 0 && top < innerHeight
        ? focused
        : (firstInView < 0 ? cards.length : firstInView) - (by > 0 ? 1 : 0);
    const card = cards[from + by];
    card?.closest('details')?.setAttribute('open', '');
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'start' });
  }

  addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    const by = { n: 1, j: 1, p: -1, k: -1 }[key];
    if (by && !ctrlKey && !metaKey && !altKey) step(by);
  });

  for (const button of document.querySelectorAll('[data-copy]'))
    button.addEventListener('click', async () => {
      const [code, status] = ['pre', 'output'].map((tag) => button.parentElement?.querySelector(tag));
      if (!code || !status) return;
      try {
        await navigator.clipboard.writeText(code.textContent);
        status.textContent = button.textContent = 'Copied';
      } catch {
        getSelection()?.selectAllChildren(code);
        status.textContent = button.textContent = 'Selected';
      }
      setTimeout(() => ([button.textContent, status.textContent] = ['Copy', '']), 2000);
    });

  function showChosenViews() {
    for (const { value, name } of document.querySelectorAll<HTMLInputElement>('.choices :checked')) {
      const views = document
        .getElementsByName(name)[0]
        ?.closest('.card')
        ?.querySelectorAll<HTMLElement>('.pictures');
      views?.forEach((view, index) => (view.hidden = String(index) !== value));
    }
  }
  // Back restores the choices.
  for (const event of ['change', 'pageshow']) addEventListener(event, showChosenViews);

  // The three pictures start at the first difference, and scroll together.
  for (const view of document.querySelectorAll<HTMLElement>('.pictures')) {
    const frames = [...view.querySelectorAll('.frame')];
    for (const frame of frames) {
      const image = frame.querySelector('img');
      if (!image) continue;
      const start = () =>
        (frame.scrollTop =
          (Number(view.dataset.top) * image.width) / image.naturalWidth - frame.clientHeight / 3);
      new ResizeObserver(start).observe(image);
      frame.addEventListener('scroll', () => {
        if (frame.matches(':hover, :focus-within'))
          for (const other of frames) if (other !== frame) other.scrollTop = frame.scrollTop;
      });
    }
  }
}
