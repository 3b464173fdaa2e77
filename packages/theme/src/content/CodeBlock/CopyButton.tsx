import { useEffect, useState } from 'react';
import { useLabels } from '../../provider/context.ts';
import * as styles from './CodeBlock.css.ts';
import { textToCopy } from './codeLines.ts';

const FEEDBACK_MS = 2000;

export function CopyButton({ lines }: { lines: string[] }) {
  const labels = useLabels();
  // An object, so that copying again restarts the timer.
  const [result, setResult] = useState<{ state: 'copied' | 'failed' }>();

  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setResult(undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy(button: HTMLElement) {
    try {
      await navigator.clipboard.writeText(textToCopy(lines));
      setResult({ state: 'copied' });
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
      getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
      setResult({ state: 'failed' });
    }
  }

  return (
    <>
      <button
        type="button"
        className={styles.copy}
        aria-label={labels.copyCode}
        data-state={result?.state}
        onClick={(event) => void copy(event.currentTarget)}
      />
      <output className={styles.status}>
        {result && (result.state === 'copied' ? labels.codeCopied : labels.copyFailed)}
      </output>
    </>
  );
}
