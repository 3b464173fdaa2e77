/**
 * The script of a page in the report. `order` has the files of all those pages. Its source is written into the report,
 * so it may use nothing outside itself.
 */
export function viewScript(order: string[]): void {
  document.documentElement.dataset.theme ??= matchMedia('(prefers-color-scheme: dark)').matches
    ? 'dark'
    : 'light';
  const all = (selector: string, within: ParentNode = document) => [
    ...within.querySelectorAll<HTMLElement>(selector),
  ];
  const page = order.indexOf(location.pathname.replace(/.*\/|\.html$/g, '') + '.html');
  let stops: HTMLElement[] = [];
  let current = -1;

  const partsOf = (tabs: Element | null, role: string) =>
    all(`[role=${role}]`, tabs ?? document).filter((one) => one.closest('.lectern-tabs') === tabs);

  function selectTab(part: HTMLElement) {
    const tabs = part.closest('.lectern-tabs');
    const isChosen = ({ dataset }: HTMLElement) => dataset.value === part.dataset.value;
    for (const tab of partsOf(tabs, 'tab')) tab.ariaSelected = String(isChosen(tab));
    for (const panel of partsOf(tabs, 'tabpanel')) panel.hidden = !isChosen(panel);
  }

  function reveal(stop: HTMLElement) {
    for (let part: HTMLElement | null = stop; part; part = part.parentElement) {
      if (part instanceof HTMLDetailsElement) part.open = true;
      if (part.role === 'tabpanel') selectTab(part);
      // Such as a picture for the other colour mode, or the definition of a term.
      else if (getComputedStyle(part).display === 'none') part.dataset.changeRevealed = '';
    }
  }

  function goTo(index: number) {
    const stop = stops[index];
    if (!stop) return;
    stops[current]?.removeAttribute('data-change-current');
    current = index;
    reveal(stop);
    stop.dataset.changeCurrent = '';
    if (stop.tabIndex < 0) stop.tabIndex = -1;
    stop.focus({ preventScroll: true });
    stop.scrollIntoView({
      block: stop.offsetHeight > innerHeight / 2 ? 'start' : 'center',
      inline: 'nearest',
      behavior: 'instant',
    });
    history.replaceState(null, '', `#change-${index + 1}`);
    all('#diff-bar output')[0]?.replaceChildren(`Change ${index + 1} of ${stops.length}`);
  }

  function step(by: number) {
    if (stops[current + by]) return goTo(current + by);
    const next = order[page + by];
    location.assign(next ? `${next}#change-${by > 0 ? 1 : 'last'}` : '../index.html');
  }

  function followHash() {
    const wanted = /^#change-(\d+|last)$/.exec(location.hash)?.[1];
    if (wanted) goTo(wanted === 'last' ? stops.length - 1 : Number(wanted) - 1);
  }

  addEventListener('DOMContentLoaded', () => {
    stops = all('[data-change-stop]').sort(
      (a, b) => Number(a.dataset.changeStop) - Number(b.dataset.changeStop),
    );
    // Backwards, so that of several tabs with changes the first is open.
    for (const mark of all('[data-change]').reverse()) reveal(mark);
    for (const panel of all('[role=tabpanel]:has([data-change]), [role=tabpanel][data-change]'))
      for (const tab of partsOf(panel.closest('.lectern-tabs'), 'tab'))
        if (tab.dataset.value === panel.dataset.value) tab.dataset.changeInside = '';
    for (const tab of all('[role=tab]')) tab.tabIndex = 0;
    for (const fold of all('.lectern-code-fold')) fold.remove();
    followHash();
  });
  // Pictures and fonts move the text.
  addEventListener('load', followHash);
  addEventListener('hashchange', followHash);

  addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    const by = { n: 1, j: 1, p: -1, k: -1 }[key];
    if (by && !ctrlKey && !metaKey && !altKey) step(by);
  });
  addEventListener('click', (event) => {
    const target =
      event.target instanceof Element && event.target.closest<HTMLElement>('a, [role=tab], [data-step]');
    if (!target) return;
    if (target.dataset.step) step(Number(target.dataset.step));
    else if (target.role === 'tab') selectTab(target);
    // The rest of the site is not in the report.
    else if (!target.closest('#diff-bar') && !/^(#|https?:|mailto:)/.test(target.getAttribute('href') ?? ''))
      event.preventDefault();
  });
}
