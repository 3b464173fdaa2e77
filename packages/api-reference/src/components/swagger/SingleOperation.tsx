import { Admonition } from '@lectern/theme';
import { formatLabel } from '@lectern/theme/model';
import { useMemo } from 'react';
import { asObject } from '../../model/json.ts';
import { operationsIn } from '../../model/operations.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './OperationPanel.css.ts';
import { OperationPanel } from './OperationPanel.tsx';
import type { Api } from './system.ts';
import { SwaggerRoot } from './SwaggerRoot.tsx';

export { parseDescription } from './parseFiles.ts';

interface SingleOperationProps extends Api {
  method: string;
  path: string;
}

/** Swagger UI for one operation alone. */
export function SingleOperation({ method, path, ...api }: SingleOperationProps) {
  const { description } = api;
  const { tryItNoOperation } = useTryItLabels();
  const operations = useMemo(
    () =>
      operationsIn(description, { [path]: asObject(description.paths)[path] }).filter(
        (each) => each.method === method.toUpperCase(),
      ),
    [description, method, path],
  );
  const [operation] = operations;
  if (!operation)
    return (
      <Admonition type="danger">
        {formatLabel(tryItNoOperation, { method: method.toUpperCase(), path })}
      </Admonition>
    );
  return (
    <SwaggerRoot {...api} operations={operations}>
      <h3 className={styles.summary}>{operation.summary}</h3>
      <OperationPanel operation={operation} />
    </SwaggerRoot>
  );
}
