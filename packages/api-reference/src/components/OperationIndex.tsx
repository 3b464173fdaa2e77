import { Badge } from '@lectern/theme';
import type { OperationLink } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { MethodBadge } from './MethodBadge.tsx';
import { index } from './OperationIndex.css.ts';
import { bareCode, plainList } from './shared.css.ts';

export interface OperationIndexProps {
  /** In the page's order. With fewer than two, nothing is shown. */
  operations: OperationLink[];
}

/**
 * A resource's operations at a glance. It stands in for the table of contents.
 * @internal
 */
export function OperationIndex({ operations }: OperationIndexProps) {
  const labels = useApiLabels();
  if (operations.length < 2) return null;
  return (
    <nav className={index} aria-label={labels.operations}>
      <ul className={plainList}>
        {operations.map(({ href, summary, method, path, deprecated }) => (
          <li key={href}>
            <a href={href}>
              <span>
                {summary} {deprecated && <Badge tone="warning">{labels.deprecated}</Badge>}
              </span>{' '}
              <MethodBadge method={method} />{' '}
              <code className={bareCode} translate="no" dir="ltr">
                {path
                  .split(/(?<=.)(?=\/.)/)
                  .flatMap((segment, position) => [<wbr key={position} />, segment])}
              </code>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
