import { CodeBlock } from '../../content/CodeBlock/CodeBlock.tsx';
import type { AskSource, Passage } from '../../model/index.ts';
import { Link } from '../../primitives/Link.tsx';
import { useLabels } from '../../provider/context.ts';
import { Marked } from '../search/Marked.tsx';
import * as styles from './AskPanel.css.ts';

/** More code than this is for the page itself to show. A part of it could mislead. */
const MAX_CODE_LINES = 6;

export const placeName = ({ title, heading }: AskSource) => (heading ? `${title} › ${heading}` : title);

export function QuotedPassages({ passages }: { passages: Passage[] }) {
  const labels = useLabels();
  if (passages.length === 0) return <p className={styles.note}>{labels.askNoPassages}</p>;
  return (
    <div>
      <h3 className={styles.caption}>{labels.askQuoted}</h3>
      {passages.map((passage, at) => (
        <figure key={at} className={styles.passage}>
          <figcaption>
            <Link href={passage.href}>{placeName(passage)}</Link>
          </figcaption>
          <blockquote cite={passage.href}>
            <p dir="auto">
              <Marked text={passage.excerpt} />
            </p>
            {passage.code && passage.code.split('\n').length <= MAX_CODE_LINES && (
              <CodeBlock>{passage.code}</CodeBlock>
            )}
          </blockquote>
        </figure>
      ))}
    </div>
  );
}
