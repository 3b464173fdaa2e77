import { CodeBlock, CodePanel, TabItem, Tabs, type TabsProps } from '@lectern/theme';
import { SAMPLE_TABS_GROUP } from '../model/samples/tabsGroup.ts';
import type { OperationView, Sample } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { DeferredSample } from './DeferredSample.tsx';
import { Disclosure } from './Disclosure.tsx';
import { more } from './FieldList.css.ts';
import * as styles from './Samples.css.ts';

function SampleBlocks({ samples }: { samples: Sample[] }) {
  return samples.map(({ label, language, lines }, index) => (
    <CodePanel key={index} title={label}>
      <CodeBlock language={language} lines={lines} />
    </CodePanel>
  ));
}

/** The examples after the first, which is beside the fields. */
export function MoreSamples({ samples = [] }: { samples?: Sample[] }) {
  const labels = useApiLabels();
  return (
    samples.length > 0 && (
      <Disclosure className={more} summary={labels.moreExamples}>
        <SampleBlocks samples={samples} />
      </Disclosure>
    )
  );
}

/** The status that an operation shows, both among its fields and among its samples. */
export type StatusChoice = Pick<TabsProps, 'value' | 'onChange'>;

interface SamplesProps {
  operation: OperationView;
  choice: StatusChoice;
}

/** An operation's request in each language, and its response for each status. */
export function Samples({ operation: { kind, samples, responses }, choice }: SamplesProps) {
  const labels = useApiLabels();
  const answers = responses.flatMap(({ status, samples: [first] = [] }) =>
    first ? { status, ...first } : [],
  );
  return (
    <div className={styles.samples}>
      {kind && samples.length > 0 && <SampleBlocks samples={samples} />}
      {!kind && samples.length > 0 && (
        <CodePanel
          className={styles.request}
          title={<span className={styles.caption}>{labels.request}</span>}
        >
          <Tabs groupId={SAMPLE_TABS_GROUP} aria-label={labels.requestSamples}>
            {samples.map(({ label, language, lines, tab = language, url }) => (
              <TabItem key={tab} value={tab} label={label}>
                {url ? (
                  <DeferredSample url={url} language={language} />
                ) : (
                  <CodeBlock language={language} lines={lines} />
                )}
              </TabItem>
            ))}
          </Tabs>
        </CodePanel>
      )}
      {answers.length > 0 && (
        <CodePanel title={<span className={styles.caption}>{labels.response}</span>}>
          <Tabs {...choice} aria-label={labels.responseSamples}>
            {answers.map(({ status, label, language, lines }) => (
              <TabItem key={status} value={status}>
                <CodeBlock title={label} language={language} lines={lines} />
              </TabItem>
            ))}
          </Tabs>
        </CodePanel>
      )}
    </div>
  );
}
