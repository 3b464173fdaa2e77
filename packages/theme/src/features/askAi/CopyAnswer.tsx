import Check from 'lucide-react/icons/check';
import Copy from 'lucide-react/icons/copy';
import { useFeedback } from '../../primitives/useFeedback.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './AskPanel.css.ts';

export function CopyAnswer({ answer }: { answer: string }) {
  const labels = useLabels();
  const [outcome, show] = useFeedback<'codeCopied' | 'askNotCopied'>();

  async function copy() {
    try {
      // A path means nothing where the answer is pasted.
      await navigator.clipboard.writeText(answer.replace(/\]\(\/(?!\/)/g, `](${location.origin}/`));
      show('codeCopied');
    } catch {
      show('askNotCopied');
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
