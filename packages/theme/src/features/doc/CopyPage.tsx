import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import { useLabels } from '../../provider/context.ts';
import * as styles from './CopyPage.css.ts';

const FEEDBACK_MS = 2000;

export interface CopyPageProps {
  /** Where the page is published as Markdown. */
  href: string;
}

async function fetchText(href: string): Promise<Blob> {
  const response = await fetch(href);
  if (!response.ok) throw new Error(response.statusText);
  return new Blob([await response.text()], { type: 'text/plain' });
}

/** Copies the page as Markdown. If that fails, it offers the file instead. */
export function CopyPage({ href }: CopyPageProps) {
  const labels = useLabels();
  const [state, setState] = useState<'copied' | 'failed'>();

  useEffect(() => {
    if (state !== 'copied') return;
    const timer = setTimeout(setState, FEEDBACK_MS, undefined);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy() {
    try {
      // Safari allows the write only during the click, so it is handed the promise of the text.
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': fetchText(href) })]);
      setState('copied');
    } catch {
      setState('failed');
    }
  }

  return (
    <div className={clsx('lectern-copy-page', styles.holder)}>
      <output>
        {state === 'copied' && labels.codeCopied}
        {state === 'failed' && <a href={href}>{labels.copyPageFailed}</a>}
      </output>
      <button type="button" className={styles.button} data-state={state} onClick={() => void copy()}>
        {labels.copyPage}
      </button>
    </div>
  );
}
