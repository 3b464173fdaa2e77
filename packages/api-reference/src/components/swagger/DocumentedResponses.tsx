import { TabItem, Tabs } from '@lectern/theme';
import { responsesOf, type Operation } from '../../model/operations.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './OperationPanel.css.ts';
import { SwaggerPart } from './SwaggerPart.tsx';
import { keyOf, useSwagger, type Immutable } from './system.ts';

interface DocumentedResponsesProps {
  operation: Operation;
  prepared: Immutable;
  specPath: Immutable;
}

/** Swagger UI's responses, a tab for each status. */
export function DocumentedResponses({ operation, prepared, specPath }: DocumentedResponsesProps) {
  const labels = useTryItLabels();
  const { description } = useSwagger();
  const [path, method] = keyOf(operation);
  const statuses = [...responsesOf(description, operation).keys()];
  if (statuses.length === 0) return null;
  return (
    <div className={styles.responses}>
      <h4>{labels.tryItResponses}</h4>
      <Tabs aria-label={labels.tryItResponses}>
        {statuses.map((code) => (
          <TabItem key={code} value={code}>
            {/* Swagger UI renders a response as a row. */}
            <table role="presentation">
              <tbody>
                <SwaggerPart
                  part="response"
                  {...{ path, method, code }}
                  response={prepared.get('responses')?.get(code)}
                  specPath={specPath.push('responses', code)}
                />
              </tbody>
            </table>
          </TabItem>
        ))}
      </Tabs>
    </div>
  );
}
