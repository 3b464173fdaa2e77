import { Link } from '@lectern/theme';
import { formatLabel } from '@lectern/theme/model';
import type { ResourceGroup } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import * as styles from './ResourceIndex.css.ts';
import { muted, plainList } from './shared.css.ts';

export interface ResourceIndexProps {
  /** In the order of the layout file. */
  groups: ResourceGroup[];
}

/**
 * The links to an API's resource pages.
 * @internal
 */
export function ResourceIndex({ groups }: ResourceIndexProps) {
  const labels = useApiLabels();
  return (
    <div className={styles.index}>
      {groups.map(({ title, resources }, index) => (
        <div key={index} className={styles.group}>
          {title && <h3>{title}</h3>}
          <ul className={plainList}>
            {resources.map(({ href, operations: count, ...resource }) => (
              <li key={href}>
                <Link href={href}>
                  <span>{resource.title}</span>{' '}
                  <span className={muted}>
                    {count > 0 &&
                      formatLabel(count === 1 ? labels.oneOperation : labels.manyOperations, { count })}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
