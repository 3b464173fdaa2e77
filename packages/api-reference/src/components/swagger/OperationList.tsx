import { useMemo, useState } from 'react';
import { formatLabel } from '@lectern/theme/model';
import { asObject } from '../../model/json.ts';
import { operationsIn } from '../../model/operations.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import { SwaggerPart } from './SwaggerPart.tsx';
import * as styles from './OperationList.css.ts';
import { OperationRow } from './OperationRow.tsx';
import {
  outlineOf,
  type ExplorerLayout,
  type OutlineEntry,
  type OutlineGroup,
  type OutlineResource,
} from '../../model/explorerOutline.ts';
import type { Api } from './system.ts';
import { verbatim } from './Field.tsx';
import { matchesFilter } from './matchesFilter.ts';
import { SwaggerRoot } from './SwaggerRoot.tsx';
import { useDeepLink } from './useDeepLink.ts';

export { parseDescription, parseLayout } from './parseFiles.ts';

interface OperationListProps extends Api {
  layout: ExplorerLayout;
}

function Groups({ groups }: { groups: OutlineGroup[] }) {
  const labels = useTryItLabels();
  const target = useDeepLink();
  // Following a link to an operation clears the filter, which might hide that operation.
  const [typed, setTyped] = useState({ text: '', target });
  const filter = typed.target === target ? typed.text.trim() : '';
  const all = groups.flatMap(({ resources }) => resources);
  const matches = all.flatMap(({ title, entries }) =>
    entries.filter(({ operation }) => !filter || matchesFilter(operation, title, filter)),
  );
  const shown = new Set(matches);
  const count = (entries: OutlineEntry[]) => new Set(entries.map(({ operation }) => operation)).size;
  const isEmpty = ({ entries }: OutlineResource) => !entries.some((entry) => shown.has(entry));
  if (groups.length === 0) return <p>{labels.tryItNoOperations}</p>;

  // Rows are hidden and not removed, so that they keep what was typed into them.
  return (
    <>
      <div className={styles.filter}>
        <input
          type="search"
          {...verbatim}
          dir={undefined}
          aria-label={labels.tryItFilter}
          placeholder={labels.tryItFilter}
          value={typed.target === target ? typed.text : ''}
          onChange={(event) => setTyped({ text: event.target.value, target })}
        />
        <output>
          {filter &&
            formatLabel(shown.size > 0 ? labels.tryItMatches : labels.tryItNoMatches, {
              filter,
              count: count(matches),
              total: count(all.flatMap(({ entries }) => entries)),
            })}
        </output>
      </div>
      {groups.map(({ title, resources }, index) => (
        <div key={index} className={styles.group} hidden={resources.every(isEmpty)}>
          {title && <p className={styles.groupTitle}>{title}</p>}
          {resources.map((resource) => (
            <section
              key={resource.id}
              id={resource.id}
              className={styles.resource}
              hidden={isEmpty(resource)}
            >
              <h3>{resource.title}</h3>
              {!filter && <SwaggerPart part="Markdown" source={resource.description} />}
              <div className={styles.rows}>
                {resource.entries.map((entry) => (
                  <OperationRow
                    key={entry.id}
                    entry={entry}
                    isTarget={target === entry.id}
                    hidden={!shown.has(entry)}
                  />
                ))}
              </div>
            </section>
          ))}
        </div>
      ))}
    </>
  );
}

/** Swagger UI for a whole API. */
export function OperationList({ layout, ...api }: OperationListProps) {
  const { description } = api;
  const operations = useMemo(() => operationsIn(description, asObject(description.paths)), [description]);
  const groups = useMemo(() => outlineOf(description, operations, layout), [description, operations, layout]);
  return (
    <SwaggerRoot {...api} operations={operations}>
      <Groups groups={groups} />
    </SwaggerRoot>
  );
}
