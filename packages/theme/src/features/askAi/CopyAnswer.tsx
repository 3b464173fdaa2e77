import Check from 'lucide-react/icons/check';
import Copy from 'lucide-react/icons/copy';
import { useEffect, useState } from 'react';
import { useLabels } from '../../provider/context.ts';
import * as styles from './AskPanel.css.ts';

const FEEDBACK_MS = 2000;

export function CopyAnswer({ answer }: { answer: string }) {
  const labels = useLabels();
  const [outcome, setOutcome] = useState<'codeCopied' | 'askNotCopied'>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      // A path means nothing where the answer is pasted.
      await navigator.clipboard.writeText(answer.replace(/\]\(\/(?!\/)/g, `](${location.origin}/`));
      setOutcome('codeCopied');
    } catch {
      setOutcome('askNotCopied');
    }
  }

  const Icon = outcome === 'codeCopied' ? Check : Copy;
  return (
    <button type="button" className={styles.action} onClick={() => void copy()}>
      <Icon size={14} strokeWidth={1.75} />
      <span aria-live="polite">{labels[outcome ?? 'askCopy']}</span>
    </button>
  );
}
