import { useMemo } from 'react';
import type { JsonObject } from '@lectern/theme/model';
import { asObject } from '../../model/json.ts';
import { operationsIn } from '../../model/operations.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import { SwaggerPart } from './SwaggerPart.tsx';
import * as styles from './OperationList.css.ts';
import { OperationRow } from './OperationRow.tsx';
import { outlineOf, type OutlineGroup } from './outline.ts';
import type { ExplorerLayout } from './parseFiles.ts';
import type { Server } from '../../model/views.ts';
import { SwaggerRoot } from './SwaggerRoot.tsx';
import { useDeepLink } from './useDeepLink.ts';

export { parseDescription, parseLayout } from './parseFiles.ts';

interface OperationListProps {
  description: JsonObject;
  layout: ExplorerLayout;
  servers?: Server[];
}

function Groups({ groups }: { groups: OutlineGroup[] }) {
  const labels = useTryItLabels();
  const target = useDeepLink();
  if (groups.length === 0) return <p>{labels.tryItNoOperations}</p>;
  return groups.map(({ title, resources }, index) => (
    <div key={index} className={styles.group}>
      {title && <p className={styles.groupTitle}>{title}</p>}
      {resources.map(({ id, entries, ...resource }) => (
        <section key={id} id={id} className={styles.resource}>
          <h3>{resource.title}</h3>
          <SwaggerPart part="Markdown" source={resource.description} />
          <div className={styles.rows}>
            {entries.map((entry) => (
              <OperationRow key={entry.id} entry={entry} isTarget={target === entry.id} />
            ))}
          </div>
        </section>
      ))}
    </div>
  ));
}

/** Swagger UI for a whole API. */
export function OperationList({ description, layout, servers }: OperationListProps) {
  const operations = useMemo(() => operationsIn(description, asObject(description.paths)), [description]);
  const groups = useMemo(() => outlineOf(description, operations, layout), [description, operations, layout]);
  return (
    <SwaggerRoot {...{ description, operations, servers }}>
      <Groups groups={groups} />
    </SwaggerRoot>
  );
}
