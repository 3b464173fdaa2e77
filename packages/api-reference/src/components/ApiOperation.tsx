import { Badge, Heading } from '@lectern/theme';
import { Fragment, useState, type ReactNode } from 'react';
import type { OperationView } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import * as styles from './ApiOperation.css.ts';
import { BodyFields, bodyLabel } from './BodyFields.tsx';
import { Endpoint } from './Endpoint.tsx';
import { required, shape } from './FieldList.css.ts';
import { FieldList } from './FieldList.tsx';
import { Responses } from './Responses.tsx';
import { MoreSamples, Samples } from './Samples.tsx';
import { Security } from './Security.tsx';
import { muted } from './shared.css.ts';
import { TryIt, type TryItProps } from './swagger/TryIt.tsx';
import { Text } from './Text.tsx';

export interface ApiOperationProps {
  /** The operation, as the plugin works it out from a description. */
  operation: OperationView;
  /** Offers "Try it", which reads the published description. */
  tryIt?: Pick<TryItProps, 'descriptionUrl' | 'servers' | 'sandbox'>;
  /** The page's title is the operation's, so it has no heading of its own. */
  isWholePage?: boolean;
}

/**
 * One operation, webhook or callback: its fields, with samples beside them. Put it inside `Prose`.
 * @internal
 */
export function ApiOperation({ operation, tryIt, isWholePage }: ApiOperationProps) {
  const labels = useApiLabels();
  const { id, kind, method, path, request, responses, callbacks } = operation;
  const isCallback = kind === 'callback';
  const level = isCallback ? 5 : isWholePage ? 2 : 3;
  const [status, setStatus] = useState<string>();
  const choice = { value: status, onChange: setStatus };
  return (
    <section
      id={isWholePage ? id : undefined}
      className={isCallback ? styles.callback : isWholePage ? styles.wholePage : styles.operation}
    >
      {!isWholePage && (
        <Heading level={isCallback ? 4 : 2} id={id}>
          {operation.summary}
        </Heading>
      )}
      <div className={styles.bar}>
        <Endpoint method={method} path={path} />
        {kind === 'webhook' && <Badge>{labels.webhook}</Badge>}
        {operation.deprecated && <Badge tone="warning">{labels.deprecated}</Badge>}
        {tryIt && !kind && <TryIt {...tryIt} method={method} path={path} className={styles.tryIt} />}
      </div>
      <div className={styles.columns}>
        <div className={styles.details}>
          <Text nodes={operation.description} />
          {operation.servers && (
            <p className={styles.security}>
              <strong>{labels.baseUrl}</strong>
              {operation.servers.map((url) => (
                <Fragment key={url}>
                  {' '}
                  <code>{url || '/'}</code>
                </Fragment>
              ))}
            </p>
          )}
          {operation.security && <Security requirements={operation.security} />}
          {operation.parameters?.map(({ title, fields }) => (
            <Section key={title} level={level} title={title}>
              <FieldList fields={fields} />
            </Section>
          ))}
          {request?.bodies.map((body, index) => (
            <Section
              key={body.id}
              id={body.id}
              level={level}
              title={kind ? labels.payload : labels.body}
              aside={
                <>
                  <span className={muted}>{bodyLabel(body)}</span>{' '}
                  {request.required && !kind && <span className={required}>{labels.required}</span>}
                </>
              }
            >
              {index === 0 && request.description && (
                <div className={shape}>
                  <Text nodes={request.description} />
                </div>
              )}
              <BodyFields body={body} hideRequired={kind !== undefined} />
              {index === 0 && <MoreSamples samples={request.moreSamples} />}
            </Section>
          ))}
        </div>
        <Samples operation={operation} choice={choice} />
        <div className={styles.outcome}>
          {responses.length > 0 && (
            <Section level={level} title={labels.responses}>
              <Responses responses={responses} choice={choice} />
            </Section>
          )}
          {callbacks && (
            <Section level={isWholePage ? 3 : level} title={labels.callbacks}>
              {callbacks.map((callback) => (
                <ApiOperation key={callback.id} operation={callback} />
              ))}
            </Section>
          )}
        </div>
      </div>
    </section>
  );
}

interface SectionProps {
  id?: string;
  level: 2 | 3 | 5;
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

function Section({ id, level, title, aside, children }: SectionProps) {
  return (
    <div id={id} className={styles.section}>
      <div className={styles.sectionHead}>
        <Heading level={level}>{title}</Heading> {aside}
      </div>
      {children}
    </div>
  );
}
