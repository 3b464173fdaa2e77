import { Badge } from '@lectern/theme';
import type { OperationLink } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { MethodBadge } from './MethodBadge.tsx';
import { index } from './OperationIndex.css.ts';
import { bareCode, plainList } from './shared.css.ts';
import { useForwardedAnchor } from './useForwardedAnchor.ts';

export interface OperationIndexProps {
  /** In the page's order. A single one that is on this page is not listed. */
  operations: OperationLink[];
}

/**
 * A resource's operations at a glance. It stands in for the table of contents.
 * @internal
 */
export function OperationIndex({ operations }: OperationIndexProps) {
  const labels = useApiLabels();
  useForwardedAnchor(operations);
  if (operations.length < 2 && !operations[0]?.id) return null;
  return (
    <nav className={index} aria-label={labels.operations}>
      <ul className={plainList}>
        {operations.map(({ id, href, summary, method, path, deprecated }) => (
          <li key={href} id={id}>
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
