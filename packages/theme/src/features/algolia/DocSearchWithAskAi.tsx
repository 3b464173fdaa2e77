import { DocSearchAskAiModal, type DocSearchAskAiModalProps } from '@docsearch/react/askaiModal';
import { searchParametersOf } from './algoliaIndex.ts';
import type { DocSearchPartProps } from './AlgoliaModal.tsx';

export function DocSearchWithAskAi({
  options,
  modal: { session, versions, onChange },
  ...props
}: DocSearchPartProps) {
  const { facetFilters } = searchParametersOf(options, versions);
  const askAi: DocSearchAskAiModalProps['askAi'] = {
    agentId: '',
    searchParameters: facetFilters ? { [options.indexName]: { facetFilters } } : undefined,
    ...(typeof options.askAi === 'string' ? { agentId: options.askAi } : options.askAi),
  };
  return (
    <DocSearchAskAiModal
      {...props}
      askAi={askAi}
      isAskAiActive={session.mode === 'ask'}
      onAskAiToggle={(isAsking) => onChange(isAsking ? { mode: 'ask', text: '' } : { mode: 'search' })}
    />
  );
}
