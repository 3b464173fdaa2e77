import { useRecentOutcome } from '../../primitives/useRecentOutcome.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './CodeBlock.css.ts';
import { textToCopy } from './codeLines.ts';

export function CopyButton({ lines }: { lines: string[] }) {
  const labels = useLabels();
  const [outcome, show] = useRecentOutcome<'copied' | 'failed'>();

  async function copy(button: HTMLElement) {
    try {
      await navigator.clipboard.writeText(textToCopy(lines));
      show('copied');
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
      getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
      show('failed');
    }
  }

  return (
    <>
      <button
        type="button"
        className={styles.copy}
        aria-label={labels.copyCode}
        data-state={outcome}
        onClick={(event) => void copy(event.currentTarget)}
      />
      <output className={styles.status}>
        {outcome && (outcome === 'copied' ? labels.codeCopied : labels.copyFailed)}
      </output>
    </>
  );
}
