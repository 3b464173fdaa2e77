import { CodeBlock } from '../../content/CodeBlock/CodeBlock.tsx';
import type { Passage, Quotation } from '../../model/index.ts';
import { useLazyModule } from '../../primitives/lazyModule.ts';
import { Link } from '../../primitives/Link.tsx';
import { useLabels } from '../../provider/context.ts';
import { Marked } from '../search/Marked.tsx';
import * as styles from './AskPanel.css.ts';
import { lazyMarkdown } from './lazyMarkdown.ts';
import { placeName, SourceList } from './SourceList.tsx';

/** More code than this is for the page itself to show. A part of it could mislead. */
const MAX_CODE_LINES = 6;

function Quoted({ passage }: { passage: Passage }) {
  const labels = useLabels();
  const { module } = useLazyModule(lazyMarkdown);
  const { href, markdown, isCut, excerpt, code } = passage;
  return (
    <figure className={styles.passage}>
      <figcaption>
        <Link href={href}>{placeName(passage)}</Link>
      </figcaption>
      <blockquote cite={href}>
        {markdown && module ? (
          <module.AnswerMarkdown text={markdown} isStreaming={false} />
        ) : (
          <>
            <p className={styles.plain} dir="auto">
              <Marked text={excerpt} />
            </p>
            {code && code.split('\n').length <= MAX_CODE_LINES && <CodeBlock>{code}</CodeBlock>}
          </>
        )}
      </blockquote>
      {isCut && <Link href={href}>{labels.askReadOn}</Link>}
    </figure>
  );
}

export function QuotedPassages({ passages, related }: Quotation) {
  const labels = useLabels();
  if (passages.length === 0)
    return (
      <>
        <p className={styles.note}>{related.length > 0 ? labels.askNoGoodMatch : labels.askNoPassages}</p>
        <SourceList caption={labels.askNearest} sources={related} />
      </>
    );
  return (
    <>
      <div>
        <h3 className={styles.caption}>{labels.askQuoted}</h3>
        {passages.map((passage, at) => (
          <Quoted key={at} passage={passage} />
        ))}
      </div>
      <SourceList caption={labels.askRelated} sources={related} />
    </>
  );
}
