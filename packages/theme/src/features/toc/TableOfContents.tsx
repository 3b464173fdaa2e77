import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import type { TocEntry } from '../../model/index.ts';
import { revealCurrent } from '../../primitives/revealCurrent.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './TableOfContents.css.ts';
import { useCurrentHeading } from './useCurrentHeading.ts';

export interface TableOfContentsProps {
  /** The page's headings, in order. With fewer than two, nothing is drawn. */
  entries: TocEntry[];
  /** A column that follows the scroll, or a closed disclosure for narrow screens. */
  variant?: 'column' | 'disclosure';
  /** One more class name, for your own CSS. */
  className?: string;
}

function Entries({ entries, current, className }: TableOfContentsProps & { current?: string }) {
  const topLevel = Math.min(...entries.map(({ level }) => level));
  return (
    <ul className={clsx(styles.list, className)}>
      {entries.map(({ id, text, level }) => (
        <li key={id} data-depth={level - topLevel || undefined}>
          <a href={`#${id}`} aria-current={id === current ? 'location' : undefined}>
            {text}
          </a>
        </li>
      ))}
    </ul>
  );
}

function Column({ entries, className }: TableOfContentsProps) {
  const { tableOfContents } = useLabels();
  const current = useCurrentHeading(entries);
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    if (current) revealCurrent(ref.current);
  }, [current]);

  return (
    <nav ref={ref} className={clsx('lectern-toc', className)} aria-label={tableOfContents}>
      <p className={styles.title}>{tableOfContents}</p>
      <Entries entries={entries} current={current} className={styles.rail} />
    </nav>
  );
}

/** Links to the headings of the page. */
export function TableOfContents({ entries, variant = 'column', className }: TableOfContentsProps) {
  const { tableOfContents } = useLabels();
  if (entries.length < 2) return null;
  if (variant === 'column') return <Column entries={entries} className={className} />;
  return (
    <details className={clsx('lectern-toc-disclosure', styles.disclosure, className)}>
      <summary>{tableOfContents}</summary>
      <nav aria-label={tableOfContents}>
        <Entries entries={entries} />
      </nav>
    </details>
  );
}
