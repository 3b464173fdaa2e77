import type { Body, Sample } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { Disclosure } from './Disclosure.tsx';
import * as styles from './FieldList.css.ts';
import { ShapeMembers, ShapeNotes } from './FieldList.tsx';
import { SampleBlocks } from './Samples.tsx';

/** A body's media types, and its type where that is not a plain object. */
export const bodyLabel = ({ mediaTypes, shape: { type } }: Body) =>
  mediaTypes.join(', ') + (type === 'object' || type === '' ? '' : ` · ${type}`);

export function BodyFields({ body: { shape }, hideRequired }: { body: Body; hideRequired?: boolean }) {
  return (
    <>
      <div className={styles.shape}>
        <ShapeNotes shape={shape} />
      </div>
      <ShapeMembers shape={shape} hideRequired={hideRequired} />
    </>
  );
}

/** The examples after the first, which is beside the fields. */
export function MoreSamples({ samples = [] }: { samples?: Sample[] }) {
  const labels = useApiLabels();
  return (
    samples.length > 0 && (
      <Disclosure
        className={styles.more}
        summaryClassName={styles.nestedToggle}
        summary={labels.moreExamples}
      >
        <SampleBlocks samples={samples} />
      </Disclosure>
    )
  );
}
