import { useEffect, useState } from 'react';
import type { DocsPlace } from '../../model/index.ts';
import { useLabels } from '../../provider/context.ts';
import type { SearchModalProps, SearchProvider } from '../../provider/search.ts';
import { AskPanel } from '../askAi/AskPanel.tsx';
import { SidePanel } from '../askAi/SidePanel.tsx';
import { useConversation } from '../askAi/useConversation.ts';
import { useSidePanel, type ModalControls } from '../askAi/useSidePanel.ts';
import { DialogFrame } from './DialogFrame.tsx';
import { SearchPanel } from './SearchPanel.tsx';
import { useSearchVersions } from './useSearchVersions.ts';

interface SearchDialogProps extends ModalControls, Pick<SearchModalProps, 'onChange' | 'onClose'> {
  provider: SearchProvider;
  docs?: DocsPlace;
}

/** It stays mounted while closed, so that a conversation survives a visit to one of its sources. */
export function SearchDialog({ provider, docs, onChange, onClose, ...modal }: SearchDialogProps) {
  const labels = useLabels();
  const versions = useSearchVersions(docs);
  const conversation = useConversation(provider, versions);
  const { isTakingOver, panel } = useSidePanel(modal, !provider.modalAnswersQuestions);
  const { stop } = conversation;
  const { session } = modal;
  const isInUse = Boolean(session ?? panel);
  useEffect(() => (isInUse ? stop : undefined), [isInUse, stop]);
  const isOpen = Boolean(session);
  useEffect(() => {
    if (isOpen) provider.prepare?.();
  }, [isOpen, provider]);
  // If it is open when it mounts, it replaces `PendingDialog`, and must not animate in again.
  const [hasEntered, setEntered] = useState(isOpen);
  if (!isOpen && hasEntered) setEntered(false);

  const isAsking = session?.mode === 'ask';
  const Modal = isAsking && !provider.modalAnswersQuestions ? undefined : provider.Modal;
  const props = session && !isTakingOver && { session, versions, onChange, onClose };
  return (
    <>
      {panel && (
        <SidePanel onEscape={() => panel.onChange({ mode: 'search' })}>
          <AskPanel {...panel} conversation={conversation} />
        </SidePanel>
      )}
      {props && (
        <DialogFrame
          label={isAsking ? labels.askAi : labels.searchDocumentation}
          isHosted={Boolean(Modal)}
          hasEntered={hasEntered}
          onClose={onClose}
        >
          {Modal && <Modal {...props} />}
          {!Modal && isAsking && <AskPanel {...props} conversation={conversation} onFollowLink={onClose} />}
          {!Modal && !isAsking && <SearchPanel {...props} engine={provider} />}
        </DialogFrame>
      )}
    </>
  );
}
