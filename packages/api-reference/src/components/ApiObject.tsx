import { CodeBlock, CodePanel, Heading } from '@lectern/theme';
import type { ObjectView } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import * as styles from './ApiOperation.css.ts';
import { ShapeMembers, ShapeNotes } from './FieldList.tsx';
import { samples } from './Samples.css.ts';

export interface ApiObjectProps {
  /** The object, as the plugin works it out from a resource's responses. */
  object: ObjectView;
}

/**
 * The object that a resource returns: its fields, with an example beside them. Put it inside `Prose`.
 * @internal
 */
export function ApiObject({ object: { id, title, shape, sample } }: ApiObjectProps) {
  const labels = useApiLabels();
  return (
    <section className={styles.operation}>
      <Heading level={2} id={id}>
        {title}
      </Heading>
      <div className={styles.columns}>
        <div className={styles.details}>
          <ShapeNotes shape={shape} />
        </div>
        {sample && (
          <div className={samples}>
            <CodePanel title={[labels.example, sample.label].filter(Boolean).join(' · ')}>
              <CodeBlock language={sample.language} lines={sample.lines} />
            </CodePanel>
          </div>
        )}
        <div className={styles.outcome}>
          <ShapeMembers shape={shape} hideRequired />
        </div>
      </div>
    </section>
  );
}
