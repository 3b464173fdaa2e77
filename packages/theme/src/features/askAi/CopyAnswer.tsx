import Check from 'lucide-react/icons/check';
import Copy from 'lucide-react/icons/copy';
import { useRecentOutcome } from '../../primitives/useRecentOutcome.ts';
import { useLabels } from '../../provider/context.ts';
import { withFullUrls } from '../doc/withFullUrls.ts';
import * as styles from './AskPanel.css.ts';

export function CopyAnswer({ answer }: { answer: string }) {
  const labels = useLabels();
  const [outcome, show] = useRecentOutcome<'codeCopied' | 'askNotCopied'>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(withFullUrls(answer, location.href));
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
