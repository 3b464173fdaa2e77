import { useEffect, useState } from 'react';
import type { DocsPlace } from '../../model/index.ts';
import { useLabels } from '../../provider/context.ts';
import type { SearchModalProps, SearchProvider, SearchSession } from '../../provider/search.ts';
import { AskPanel } from '../askAi/AskPanel.tsx';
import { useConversation } from '../askAi/useConversation.ts';
import { DialogFrame } from './DialogFrame.tsx';
import { SearchPanel } from './SearchPanel.tsx';
import { useSearchVersions } from './useSearchVersions.ts';

interface SearchDialogProps extends Pick<SearchModalProps, 'onChange' | 'onClose'> {
  provider: SearchProvider;
  docs?: DocsPlace;
  /** Left out while the dialog is closed. */
  session?: SearchSession;
}

/** It stays mounted while closed, so that a conversation survives a visit to one of its sources. */
export function SearchDialog({ provider, docs, session, onChange, onClose }: SearchDialogProps) {
  const labels = useLabels();
  const versions = useSearchVersions(docs);
  const conversation = useConversation(provider, versions);
  const { stop } = conversation;
  const isOpen = Boolean(session);
  useEffect(() => {
    if (!isOpen) return;
    provider.prepare?.();
    return stop;
  }, [isOpen, provider, stop]);
  // Mounted open, it takes over from the stand-in.
  const [hasEntered, setEntered] = useState(isOpen);
  if (!isOpen && hasEntered) setEntered(false);
  if (!session) return null;

  const isAsking = session.mode === 'ask';
  const Modal = isAsking && !provider.modalAnswersQuestions ? undefined : provider.Modal;
  const props = { session, versions, onChange, onClose };
  return (
    <DialogFrame
      label={isAsking ? labels.askAi : labels.searchDocumentation}
      isHosted={Boolean(Modal)}
      hasEntered={hasEntered}
      onClose={onClose}
    >
      {Modal && <Modal {...props} />}
      {!Modal && isAsking && <AskPanel {...props} conversation={conversation} />}
      {!Modal && !isAsking && <SearchPanel {...props} engine={provider} />}
    </DialogFrame>
  );
}
