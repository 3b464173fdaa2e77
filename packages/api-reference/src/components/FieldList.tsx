import { Badge } from '@lectern/theme';
import { formatLabel } from '@lectern/theme/model';
import { clsx } from 'clsx';
import { Fragment } from 'react';
import type { Field, Shape } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { DeferredMembers } from './DeferredMembers.tsx';
import { Disclosure } from './Disclosure.tsx';
import * as styles from './FieldList.css.ts';
import { muted, plainList } from './shared.css.ts';
import { Text } from './Text.tsx';

export interface FieldListProps {
  /** The rows, each with the fields nested in it. */
  fields: Field[];
  /** Marks no field as required. In a response the word would only be noise. */
  hideRequired?: boolean;
}

const linkTo = (id: string) => `#${encodeURIComponent(id)}`;

/**
 * Parameters or the fields of an object. Nested ones open in place, with or without JavaScript.
 * @internal
 */
export function FieldList({ fields, hideRequired }: FieldListProps) {
  return (
    <ul className={clsx(plainList, styles.fields)}>
      {fields.map((field) => (
        <FieldRow key={field.id} field={field} hideRequired={hideRequired} />
      ))}
    </ul>
  );
}

function FieldRow({ field, hideRequired }: { field: Field; hideRequired?: boolean }) {
  const labels = useApiLabels();
  return (
    <li id={field.id} className={clsx(styles.field, styles.shape)}>
      <div className={styles.head}>
        <a className={styles.name} href={linkTo(field.id)} translate="no" dir="ltr">
          {field.name}
        </a>{' '}
        <span className={muted}>{field.type}</span>{' '}
        {field.required && !hideRequired && <span className={styles.required}>{labels.required}</span>}{' '}
        {field.deprecated && <Badge tone="warning">{labels.deprecated}</Badge>}
      </div>
      <ShapeNotes shape={field} />
      <NestedMembers shape={field} hideRequired={hideRequired} />
    </li>
  );
}

/** A value's description, limits and default. */
export function ShapeNotes({ shape: { description, facts, repeats, isCut, deferred } }: { shape: Shape }) {
  const labels = useApiLabels();
  return (
    <>
      <Text nodes={description} />
      {facts && facts.length > 0 && (
        <dl className={styles.facts}>
          {facts.map(({ label, values, text }, index) => (
            <div key={index}>
              <dt>{label}</dt>
              <dd>
                {values?.map((value, position) => (
                  <code key={position} dir="ltr">
                    {value}
                  </code>
                ))}
                {text}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {repeats && (
        <p className={styles.note}>
          {labels.repeats} <a href={linkTo(repeats.id)}>{repeats.name}</a>
        </p>
      )}
      {isCut && !deferred && <p className={styles.note}>{labels.tooDeep}</p>}
    </>
  );
}

interface MembersProps {
  shape: Shape;
  hideRequired?: boolean;
}

/** A value's nested fields and variants. They start folded, except for variants that the type does not tell apart. */
export function NestedMembers(props: MembersProps) {
  const labels = useApiLabels();
  const { fields, choices, deferred } = props.shape;
  const count = deferred?.fields ?? fields?.length ?? 0;
  const options = deferred?.options ?? choices?.flatMap(({ variants }) => variants).length ?? 0;
  const summary =
    count > 0
      ? formatLabel(count === 1 ? labels.oneField : labels.manyFields, { count })
      : formatLabel(labels.options, { count: options });
  if (deferred)
    return (
      <DeferredMembers deferred={deferred} summary={summary}>
        {(shape) => <ShapeMembers {...props} shape={shape} />}
      </DeferredMembers>
    );
  const branch = (
    <div className={styles.branch}>
      <ShapeMembers {...props} />
    </div>
  );
  if (count === 0 && !choices?.every(({ isFolded }) => isFolded)) return choices && branch;
  return (
    <Disclosure className={styles.nested} summary={summary}>
      {branch}
    </Disclosure>
  );
}

/** A value's fields, and then its variants. */
export function ShapeMembers({ shape: { fields, choices }, hideRequired }: MembersProps) {
  return (
    <>
      {fields && <FieldList fields={fields} hideRequired={hideRequired} />}
      {choices?.map(({ label, variants }, index) => (
        <Fragment key={index}>
          <p className={styles.choice}>{label}</p>
          <FieldList fields={variants} hideRequired={hideRequired} />
        </Fragment>
      ))}
    </>
  );
}
