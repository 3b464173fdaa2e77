import { TabItem, Tabs } from '@lectern/theme';
import { clsx } from 'clsx';
import type { ResponseView } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { BodyFields, bodyLabel } from './BodyFields.tsx';
import { FieldList } from './FieldList.tsx';
import * as styles from './Responses.css.ts';
import { MoreSamples, type StatusChoice } from './Samples.tsx';
import { muted } from './shared.css.ts';
import { Text } from './Text.tsx';

/** A tab for each status, with its meaning, headers and fields. */
export function Responses({ responses, choice }: { responses: ResponseView[]; choice: StatusChoice }) {
  const labels = useApiLabels();
  return (
    <Tabs {...choice} className={styles.responses} aria-label={labels.responses}>
      {responses.map(({ id, status, description, headers, bodies, samples, links, isFolded }) => (
        <TabItem key={id} value={status}>
          <div id={id} className={styles.response}>
            <Text nodes={description} />
            {headers && (
              <div>
                <p className={clsx(styles.label, muted)}>{labels.headerParameters}</p>
                <FieldList fields={headers} hideRequired />
              </div>
            )}
            {bodies?.map((body) => (
              <div key={body.id} id={body.id}>
                <p className={clsx(styles.label, muted)}>{bodyLabel(body)}</p>
                <BodyFields body={body} hideRequired isFolded={isFolded} />
              </div>
            ))}
            {links && (
              <div>
                <p className={clsx(styles.label, muted)}>{labels.links}</p>
                <FieldList fields={links} />
              </div>
            )}
            <MoreSamples samples={samples?.slice(1)} />
          </div>
        </TabItem>
      ))}
    </Tabs>
  );
}
