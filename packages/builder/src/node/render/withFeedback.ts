import type { DocPageData } from '@lectern/theme/model';
import type { Bundle } from '../bundle/bundle.ts';
import { flagOf } from '../content/frontMatter/schema.ts';
import { extraModule } from '../model/extras.ts';
import type { LoadedPage } from '../model/page.ts';
import type { Site } from '../model/site.ts';

/** Only articles ask for feedback. A home page, or a page with its own layout, does not. */
const isArticle = ({ docs, hasOwnLayout, hideTitle, frontMatter }: DocPageData) =>
  docs !== undefined && !hasOwnLayout && !hideTitle && flagOf(frontMatter?.feedback) !== false;

/** Adds “Was this page helpful?”. Whether the theme module takes the answers is known only once it is bundled. */
export function withFeedback(page: LoadedPage, { config }: Site, { theme }: Bundle): LoadedPage {
  const { data, modules = [] } = page;
  const endpoint = config.feedback?.endpoint;
  if ((!endpoint && !theme.onFeedback) || data.kind !== 'doc' || !isArticle(data)) return page;
  return {
    ...page,
    data: { ...data, afterContent: [{ tag: 'Feedback', props: { endpoint } }] },
    modules: [...modules, extraModule('Feedback', config.placeOf('feedback'))],
  };
}
