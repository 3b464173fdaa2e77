// Docusaurus runs client modules before the page has loaded, so they may wait for that. Here they run later.
// This module is imported before them, and keeps their listeners for the events that have already happened.

const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const missed = [
  ...(timing?.domContentLoadedEventStart ? ['DOMContentLoaded'] : []),
  ...(timing?.loadEventStart ? ['load'] : []),
];
const waiting = new EventTarget();
const targets: EventTarget[] = [document, window];

for (const target of targets)
  target.addEventListener = (type, ...rest) =>
    EventTarget.prototype.addEventListener.call(missed.includes(type) ? waiting : target, type, ...rest);

/** Calls those listeners. Call it once, after the client modules have run. */
export function replayPageEvents(): void {
  for (const target of targets) Reflect.deleteProperty(target, 'addEventListener');
  for (const type of missed) waiting.dispatchEvent(new Event(type));
}
