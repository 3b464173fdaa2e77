import type { AlgoliaOptions } from '../../model/index.ts';
import type { SearchProvider } from '../../provider/search.ts';
import { algoliaEngine } from './algoliaEngine.ts';
import { createClient } from './algoliaIndex.ts';
import { AlgoliaModal } from './AlgoliaModal.tsx';

/** Search by Algolia, in DocSearch's modal. Call it from `loadSearch`, and import `algolia.css` with it. */
export async function createAlgoliaSearch(options: AlgoliaOptions): Promise<SearchProvider> {
  const client = createClient(options);
  // Ask AI more than doubles DocSearch's size.
  const DocSearch = options.askAi
    ? (await import('./DocSearchWithAskAi.tsx')).DocSearchWithAskAi
    : (await import('@docsearch/react/modal')).DocSearchModal;
  const { suggest, ...engine } = algoliaEngine(client, options);
  return {
    ...engine,
    Modal: (props) => (
      <AlgoliaModal {...props} client={client} suggest={suggest} options={options} DocSearch={DocSearch} />
    ),
    modalAnswersQuestions: Boolean(options.askAi),
  };
}
