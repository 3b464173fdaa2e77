import type { Body } from '../model/views.ts';
import * as styles from './FieldList.css.ts';
import { NestedMembers, ShapeMembers, ShapeNotes } from './FieldList.tsx';

/** A body's media types, and its type where that is not a plain object. */
export const bodyLabel = ({ mediaTypes, shape: { type } }: Body) =>
  mediaTypes.join(', ') + (type === 'object' || type === '' ? '' : ` · ${type}`);

interface BodyFieldsProps {
  body: Body;
  hideRequired?: boolean;
  isFolded?: boolean;
}

export function BodyFields({ body: { shape }, hideRequired, isFolded }: BodyFieldsProps) {
  const Members = isFolded ? NestedMembers : ShapeMembers;
  return (
    <>
      <div className={styles.shape}>
        <ShapeNotes shape={shape} />
      </div>
      <Members shape={shape} hideRequired={hideRequired} />
    </>
  );
}
