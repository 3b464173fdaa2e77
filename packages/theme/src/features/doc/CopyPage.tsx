import { clsx } from 'clsx';
import { useState } from 'react';
import { fetchInTime } from '../../model/index.ts';
import { useRecentOutcome } from '../../primitives/useRecentOutcome.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './CopyPage.css.ts';
import { PageMenu } from './PageMenu.tsx';
import { withFullUrls } from './withFullUrls.ts';

export interface CopyPageProps {
  /** Where the page is published as Markdown. */
  href: string;
}

async function fetchText(href: string): Promise<Blob> {
  const response = await fetchInTime(href);
  if (!response.ok) throw new Error(response.statusText);
  return new Blob([withFullUrls(await response.text(), location.href)], { type: 'text/plain' });
}

/** Copies the page as Markdown, and has a menu of other ways to use it. If that fails, it offers the file instead. */
export function CopyPage({ href }: CopyPageProps) {
  const labels = useLabels();
  const [outcome, show] = useRecentOutcome<'copied'>();
  // A failure stays, because it offers a link.
  const [hasFailed, setHasFailed] = useState(false);
  const state = hasFailed ? 'failed' : outcome;

  async function copy() {
    try {
      // Safari allows the write only during the click, so it is handed the promise of the text.
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': fetchText(href) })]);
      setHasFailed(false);
      show('copied');
    } catch {
      setHasFailed(true);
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
      <PageMenu href={href} />
    </div>
  );
}
