import { decodePath } from '@lectern/theme/model';
import { action } from 'storybook/actions';

/** A story's links lead nowhere, and following one would unload the workshop. The Actions panel shows them. */
export function keepLinksInStory(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
  if (!link || event.defaultPrevented || link.matches('[download], [target]')) return;
  const isStorybooksOwn = link.closest('#storybook-docs') && !link.closest('.sb-story');
  if (isStorybooksOwn) return;
  event.preventDefault();
  const href = link.getAttribute('href') ?? '';
  if (href.startsWith('#')) document.getElementById(decodePath(href.slice(1)))?.scrollIntoView();
  else action('navigate')(href);
}
