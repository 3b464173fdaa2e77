import { Content } from '@lectern/theme';
import { clsx } from 'clsx';
import { Fragment } from 'react';
import type { ResponseView } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import * as styles from './ApiOperation.css.ts';
import { BodyFields, bodyLabel, MoreSamples } from './BodyFields.tsx';
import { Disclosure } from './Disclosure.tsx';
import { FieldList } from './FieldList.tsx';
import { muted } from './shared.css.ts';
import { Text } from './Text.tsx';

/** One status and what it means, which opens to its headers and fields. */
export function ResponseRow({ response }: { response: ResponseView }) {
  const labels = useApiLabels();
  const { id, status, description = [], headers, bodies, samples, isOpen } = response;
  const code = (
    <span className={styles.status} data-status={status}>
      {status}
    </span>
  );
  if (!headers && !bodies)
    return (
      <div id={id} className={clsx(styles.response, styles.responseHead)}>
        {code} <Text nodes={description} />
      </div>
    );

  // The opening paragraph goes in the summary, unless it has a link: a control may not hold another.
  const [first, ...rest] = description;
  const isBrief =
    typeof first === 'object' &&
    'tag' in first &&
    first.tag === 'p' &&
    !/<a |"tag":"a"/.test(JSON.stringify(first));
  const below = isBrief ? rest : description;
  return (
    <Disclosure
      id={id}
      className={styles.response}
      summaryClassName={styles.responseHead}
      open={isOpen}
      summary={
        <>
          {code} {isBrief && <Content nodes={[{ ...first, tag: 'span' }]} />}
        </>
      }
    >
      <div className={styles.responseBody}>
        {below.length > 0 && <Text nodes={below} />}
        {headers && (
          <>
            <p className={clsx(styles.bodyLabel, muted)}>{labels.headerParameters}</p>
            <FieldList fields={headers} hideRequired />
          </>
        )}
        {bodies?.map((body) => (
          <Fragment key={body.id}>
            <p id={body.id} className={clsx(styles.bodyLabel, muted)}>
              {bodyLabel(body)}
            </p>
            <BodyFields body={body} hideRequired />
          </Fragment>
        ))}
        <MoreSamples samples={samples?.slice(1)} />
      </div>
    </Disclosure>
  );
}
