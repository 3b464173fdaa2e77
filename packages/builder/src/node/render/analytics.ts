import type { Config } from '../config/loadConfig.ts';

/** The id that page views are sent under. The dev server sends none. */
export const gtagId = ({ analytics, dev }: Config) => (dev ? undefined : analytics?.gtag);

/** Google's tag, which counts the first page itself. The schema lets only a plain id through. */
export function analyticsTags(config: Config): string {
  const id = gtagId(config);
  if (!id) return '';
  return (
    `<script async src="https://www.googletagmanager.com/gtag/js?id=${id}" fetchpriority="low"></script>` +
    `<script>window.dataLayer??=[];function gtag(){dataLayer.push(arguments)}gtag("js",new Date);gtag("config","${id}")</script>`
  );
}
