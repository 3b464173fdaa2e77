import { DEV_EVENTS_PATH, staticEditsOf, type BootData } from './protocol.ts';
import type { DevHooks } from './useVisit.ts';

const PANEL_STYLE = `position: fixed; z-index: 1000; inset: auto 1rem 1rem; max-width: 60rem; max-height: 50vh; margin: auto; padding: 1rem;
  overflow: auto; border: 1px solid var(--lectern-color-danger); border-radius: var(--lectern-radius-block);
  background: var(--lectern-color-danger-soft); color: var(--lectern-color-heading); box-shadow: var(--lectern-shadow-floating);`;
const BUTTON_STYLE =
  'float: right; padding: 0 0.25rem; border: 0; background: none; color: inherit; font: inherit; font-size: 0.875rem; cursor: pointer;';
const PROBLEM_STYLE =
  'margin: 0.5rem 0 0; font: 0.8125rem/1.6 var(--lectern-font-mono); white-space: pre-wrap; overflow-wrap: anywhere;';

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, style: string, text = '') {
  const made = document.createElement(tag);
  made.style.cssText = style;
  made.textContent = text;
  return made;
}

const withoutHash = (href: string) => href.replace(/-[\w-]{8}\.css$/, '');

/** An edited style sheet has a new name. The old one would keep a deleted rule alive. */
function dropOldStyles(current: string[] = []): void {
  const names = new Set(current.map(withoutHash));
  for (const link of document.querySelectorAll('link[rel="stylesheet"]')) {
    const href = link.getAttribute('href') ?? '';
    if (!current.includes(href) && names.has(withoutHash(href))) link.remove();
  }
}

/** Connects a page to the dev server. The panel is plain DOM, so that it shows whatever state React is in. */
export function connectDevServer({ site, devVersion }: BootData): DevHooks {
  const panel = element('div', PANEL_STYLE);
  panel.role = 'alert';
  const listeners = new Set<() => void>();
  let seenVersion = devVersion;
  let isMissed = false;
  let events: EventSource | undefined;

  // A browser allows six connections to a host, so only tabs in view hold one.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(site.base + DEV_EVENTS_PATH);
    events.addEventListener('message', ({ data: version }) => {
      if (staticEditsOf(version) !== staticEditsOf(seenVersion)) return location.reload();
      const hasChanged = seenVersion !== version;
      seenVersion = version;
      if (!hasChanged) return;
      isMissed = listeners.size === 0;
      for (const listener of listeners) listener();
    });
  }
  listen();
  document.addEventListener('visibilitychange', listen);

  return {
    onChange(listener) {
      listeners.add(listener);
      if (isMissed) listener();
      isMissed = false;
      return () => listeners.delete(listener);
    },
    dropOldStyles,
    showProblems(problems = []) {
      if (problems.length === 0) return panel.remove();
      const dismiss = element('button', BUTTON_STYLE, 'Dismiss');
      dismiss.addEventListener('click', () => panel.remove());
      const title = element(
        'strong',
        'color: var(--lectern-color-danger); font-size: 0.875rem;',
        problems.length === 1 ? '1 problem' : `${problems.length} problems`,
      );
      panel.replaceChildren(
        dismiss,
        title,
        ...problems.map((problem) => element('p', PROBLEM_STYLE, problem)),
      );
      document.body.append(panel);
    },
  };
}
