import type { Setup } from '../model/config.ts';

/** The id that page views are sent under. The dev server sends none. */
export const gtagId = ({ config, flags }: Setup) => (flags.dev ? undefined : config.analytics?.gtag);

/** Google's tag, which counts the first page itself. The schema lets only a plain id through. */
export function analyticsTags(setup: Setup): string {
  const id = gtagId(setup);
  if (!id) return '';
  return (
    `<script async src="https://www.googletagmanager.com/gtag/js?id=${id}" fetchpriority="low"></script>` +
    `<script>window.dataLayer??=[];function gtag(){dataLayer.push(arguments)}gtag("js",new Date);gtag("config","${id}")</script>`
  );
}
